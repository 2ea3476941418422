// The entry of the static site: the same client, with its tables in a worker.
import { start } from "../../src/main";
import "./site.css";
import { Device } from "./Device";
import { guardKeys } from "./keeping";
import { Notice } from "./Notice";
import { goOffline } from "./offline";
import { workerTransport } from "./transport";

// gate.js takes this away from a browser that is too old.
if (document.getElementById("app")) {
  const transport = workerTransport();
  goOffline();
  await guardKeys();
  start({ transport, texts: ["site"], onStartPage: <Device />, onEveryPage: <Notice /> });
}
