// Says which relays will do: node try-relays.js URL ... `scripts/relays` sets up what this needs.
import { WebSocket } from "ws";
import { bundle } from "../bundle.js";

/** It reports an error to nobody when it is closed while it connects. */
class Socket extends WebSocket {
  constructor(url) {
    super(url);
    this.on("error", () => {});
  }
}

const { files, script } = await bundle("site/friends/trial.ts", {}, { splitting: false });
const code = Buffer.from(files.get(script)).toString("base64");
const { tryRelay } = await import(`data:text/javascript;base64,${code}`);

const urls = process.argv.slice(2);
const verdicts = await Promise.all(urls.map((url) => tryRelay(url, Socket)));
const width = Math.max(...urls.map(({ length }) => length));
verdicts.forEach(({ willDo, why }, index) => {
  // A relay's words must not steer the terminal.
  console.log(`${willDo.padEnd(4)}  ${urls[index].padEnd(width)}  ${why.replace(/\p{Cc}/gu, " ")}`);
});
const good = urls.filter((_, index) => verdicts[index].willDo === "yes");
const flags = good.map((url) => `--relay ${url}`).join(" ");
console.log(good.length ? `\nscripts/site FOLDER ${flags}` : "\nNone of these will do.");
process.exit(good.length ? 0 : 1);
