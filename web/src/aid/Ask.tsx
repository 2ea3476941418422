import "./ask.css";
import { t } from "../texts";
import { openAid } from ".";

/** Help in a corner of the button under the mouse. Keys and fingers reach it in the bar. */
export function Ask({ topic }: { topic: string }) {
  const explain = (event: MouseEvent) => {
    event.stopPropagation();
    openAid(topic);
  };
  return <span class="ask" aria-hidden="true" title={t("play.explain")} onClick={explain} />;
}
