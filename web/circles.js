// Fails if folders of src import each other in a circle. Biome does the same for files.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

const src = fileURLToPath(new URL("src", import.meta.url));
/** A file that lies in src itself counts as a folder of its own. */
const folderOf = (file) => file.split(sep)[0].replace(/\.tsx?$/, "");

const imports = readdirSync(src, { recursive: true })
  .filter((file) => /\.tsx?$/.test(file))
  .flatMap((file) =>
    [...readFileSync(join(src, file), "utf8").matchAll(/(?:from |import[ (])"(\.[^"]*)"/g)].map(
      ([, target]) => ({ file, from: folderOf(file), to: folderOf(join(dirname(file), target)) }),
    ),
  )
  .filter(({ from, to }) => from !== to);

const cleared = new Set();

function follow(folder, trail) {
  const start = trail.findIndex(({ from }) => from === folder);
  if (start >= 0) {
    const steps = trail.slice(start).map(({ file, to }) => `  ${file} imports ${to}`);
    console.error(["Folders import each other in a circle:", ...steps].join("\n"));
    process.exit(1);
  }
  if (cleared.has(folder)) return;
  for (const step of imports) if (step.from === folder) follow(step.to, [...trail, step]);
  cleared.add(folder);
}

for (const { from } of imports) follow(from, []);
