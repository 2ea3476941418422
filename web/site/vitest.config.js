import { mergeConfig } from "vitest/config";
import client from "../vitest.config.js";

export default mergeConfig(client, {
  define: { IS_SITE: "true" },
  server: { fs: { allow: ["../.."] } },
  test: { pool: "threads" }, // The ciphers know no byte array from another VM context.
});
