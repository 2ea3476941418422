// The quick tests. They see the client as bundle.js builds it, in a stand-in for a page.
// A VM context for each file isolates it as a thread would, and the stand-in is loaded only once.
import { readFile } from "node:fs/promises";
import { defineConfig } from "vitest/config";
import { LANGUAGES } from "./bundle.js";

const svgAsText = {
  name: "svg-as-text",
  enforce: "pre",
  load: async (file) =>
    file.endsWith(".svg") ? `export default ${JSON.stringify(await readFile(file, "utf8"))}` : null,
};

export default defineConfig({
  plugins: [svgAsText],
  define: { LANGUAGES: JSON.stringify(LANGUAGES), IS_SITE: "false", isSecureContext: "true" },
  server: { fs: { allow: [".."] } },
  test: { include: ["tests/*.test.{ts,tsx}"], environment: "happy-dom", pool: "vmThreads" },
});
