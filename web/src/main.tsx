import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { Start } from "./pages/Start";
import { path } from "./router";
import { loadTexts } from "./texts";
import { Toasts } from "./ui/Toasts";

function Page() {
  const [, section] = path.value.split("/");
  switch (section) {
    default:
      return <Start />;
  }
}

await loadTexts("names", "page", "play", "log", "table", "refusal", "intent");
render(
  <>
    <Page />
    <Toasts />
  </>,
  document.getElementById("app") as HTMLElement,
);
