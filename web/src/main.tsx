import "./styles/base.css";
import "./styles/box-colours.css";
import "./styles/controls.css";
import { type ComponentChildren, type ComponentType, render } from "preact";
import { AidDialog } from "./aid";
import { Companion, NewEvening } from "./companion";
import { setTransport, type Transport } from "./net/transport";
import { NewTable } from "./pages/NewTable";
import { Start } from "./pages/Start";
import { lazy, path } from "./router";
import { loadInfo } from "./session/info";
import { game, room } from "./session/session";
import { setInvitation } from "./table/People";
import { TablePage } from "./table/TablePage";
import { loadTexts } from "./texts";
import { complain } from "./ui/complain";
import { keepFocus } from "./ui/focus";
import { watchGestures } from "./ui/gestures";
import { Toasts } from "./ui/Toasts";
import { Unsaved } from "./ui/Unsaved";

const FIRST_TEXTS = [
  "names",
  "page",
  "play",
  "log",
  "table",
  "refusal",
  "intent",
  "invalid",
  "vignette",
  "wish",
  "map",
  "results",
  "verdict",
  "device",
  "limit",
];

const AidPage = lazy(() => import("./aid/AidPage").then((module) => module.default));
const ReplayPage = lazy(() => import("./replay/ReplayPage").then((module) => module.default));
const ResultsPage = lazy(() => import("./pages/ResultsPage").then((module) => module.default));

/** Where the tables live, and what that adds to the pages. */
interface Home {
  transport: Transport;
  /** Files of the catalogue. */
  texts?: string[];
  onStartPage?: ComponentChildren;
  onEveryPage?: ComponentChildren;
  /** In place of a server's. */
  Invitation?: ComponentType;
}

function Page({ home }: { home: Home }) {
  const [, section, id] = path.value.split("/");
  switch (section) {
    case "t":
      return <TablePage key={id} id={id ?? ""} Companion={Companion} />;
    case "new":
      return <NewTable />;
    case "cardboard":
      return <NewEvening />;
    case "results":
      return <ResultsPage />;
    case "aid":
      return <AidPage />;
    case "r":
    case "replay":
      return <ReplayPage id={id} />;
    default:
      return <Start>{home.onStartPage}</Start>;
  }
}

function Aid() {
  const setup = room.value?.setup;
  const rules =
    game.value?.table ?? (setup && { challenges: [], house_rules: [], ...setup, team: undefined });
  return <AidDialog scope={rules ? { ...rules, setup } : null} />;
}

export async function start(home: Home): Promise<void> {
  const root = document.getElementById("app") as HTMLElement;
  setTransport(home.transport);
  if (home.Invitation) setInvitation(home.Invitation);
  keepFocus(root);
  watchGestures();
  loadInfo();
  try {
    await loadTexts(...FIRST_TEXTS, ...(home.texts ?? []));
  } catch {
    root.textContent = "Fifth Strain could not load its texts. Reload the page.";
    return;
  }
  render(
    <>
      {home.onEveryPage}
      <Page home={home} />
      <Aid />
      <Unsaved />
      <Toasts />
    </>,
    root,
  );
  // Its short texts on roles and events are welcome at a table, but nothing waits for them.
  loadTexts("aid").catch(complain);
}
