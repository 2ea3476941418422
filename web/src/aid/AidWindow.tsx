import { loadTexts, t } from "../texts";
import { Dialog } from "../ui/Dialog";
import { Aid } from "./Aid";
import type { Scope } from "./scope";

await loadTexts("aid");

export function AidWindow(props: { scope: Scope | null; topic?: string; onClose: () => void }) {
  return (
    <Dialog class="aid-window" title={t("aid.title")} onClose={props.onClose}>
      <Aid scope={props.scope} topic={props.topic} />
    </Dialog>
  );
}
