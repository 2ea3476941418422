// The entry of the page that a server sends. The static site's is in web/site.
import { start } from "./main";
import { server } from "./net/server";

start({ transport: server });
