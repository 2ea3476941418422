import "./print.css";
import { signal } from "@preact/signals";

/** True while the browser lays the page out for paper, whether by our button or by its own menu. */
export const isPrinting = signal(false);

const note = (printing: boolean) => {
  isPrinting.value = printing;
};
addEventListener("beforeprint", () => note(true));
addEventListener("afterprint", () => note(false));
matchMedia("print").addEventListener("change", ({ matches }) => note(matches));

/** Nothing is rendered while `print` runs, so the sheet must be there before. */
export function printAid(): void {
  note(true);
  setTimeout(print);
}
