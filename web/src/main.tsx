import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { AidDialog } from "./aid";
import { complain } from "./net/api";
import { loadInfo } from "./net/info";
import { NewTable } from "./pages/NewTable";
import { Start } from "./pages/Start";
import { lazy, path } from "./router";
import { game, room } from "./table/session";
import { TablePage } from "./table/TablePage";
import { loadTexts } from "./texts";
import { keepFocus } from "./ui/focus";
import { Toasts } from "./ui/Toasts";

const AidPage = lazy(() => import("./aid/AidPage").then((module) => module.default));
const ReplayPage = lazy(() => import("./replay/ReplayPage").then((module) => module.default));

function Page() {
  const [, section, id] = path.value.split("/");
  switch (section) {
    case "t":
      return <TablePage key={id} id={id ?? ""} />;
    case "new":
      return <NewTable />;
    case "aid":
      return <AidPage />;
    case "r":
    case "replay":
      return <ReplayPage id={id} />;
    default:
      return <Start />;
  }
}

function Aid() {
  const setup = room.value?.setup;
  const rules =
    game.value?.table ?? (setup && { challenges: [], house_rules: [], ...setup, team: undefined });
  return <AidDialog scope={rules ? { ...rules, setup } : null} />;
}

async function start(root: HTMLElement): Promise<void> {
  keepFocus(root);
  loadInfo();
  try {
    await loadTexts("names", "page", "play", "log", "table", "refusal", "intent");
  } catch {
    root.textContent = "Fifth Strain could not load its texts. Reload the page.";
    return;
  }
  render(
    <>
      <Page />
      <Aid />
      <Toasts />
    </>,
    root,
  );
  // Its short texts on roles and events are welcome at a table, but nothing waits for them.
  loadTexts("aid").catch(complain);
}

start(document.getElementById("app") as HTMLElement);
