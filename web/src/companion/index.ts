import { lazy } from "../router";
import { loadTexts } from "../texts";

/** The companion's code and texts are fetched only by those who use it. */
const withTexts = async <Page>(module: Promise<{ default: Page }>) =>
  (await Promise.all([module, loadTexts("companion")]))[0].default;

export const NewEvening = lazy(() => withTexts(import("./NewEvening")));
export const Companion = lazy(() => withTexts(import("./Companion")));
