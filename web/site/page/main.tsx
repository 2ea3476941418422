// The entry of the static site: the same client, with its tables in a worker.
import { effect, untracked } from "@preact/signals";
import { start } from "../../src/main";
import "./site.css";
import { Banner } from "../friends/Banner";
import { Invitation } from "../friends/Invitation";
import { isGuestAt, tableOnShow, tidy, withFriends } from "../friends/transport";
import { Device } from "./Device";
import { guardKeys } from "./keeping";
import { Notice } from "./Notice";
import { goOffline } from "./offline";
import { tables, workerTransport } from "./transport";

// gate.js takes this away from a browser that is too old.
if (document.getElementById("app")) {
  const transport = withFriends(workerTransport);
  // A guest downloads neither Python nor a copy for flight mode, until it leaves its table.
  effect(() => {
    if (!isGuestAt(tableOnShow())) untracked(tables);
  });
  if (navigator.serviceWorker?.controller) goOffline();
  await guardKeys();
  tidy();
  start({
    transport,
    texts: ["site", "friends"],
    onStartPage: <Device />,
    onEveryPage: (
      <>
        <Notice />
        <Banner />
      </>
    ),
    Invitation,
  });
}
