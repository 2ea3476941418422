import { fileAt } from "../net/api";
import { complain } from "./complain";

/** Put a file among the person's downloads. */
export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the file only once the person has agreed.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

export function downloadRecord(share: string): void {
  fileAt(`replays/${share}/record`).then(
    (file) => download(file, "fifthstrain-game.json"),
    complain,
  );
}
