import { loadTexts, t } from "../texts";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Aid } from "./Aid";
import { Pad } from "./Pad";
import { isPrinting, printAid } from "./printing";
import type { Scope } from "./scope";

await loadTexts("aid", "synonyms");

/** The aid over a table or a replay. On paper, a sheet with the same rules takes their place. */
export function AidWindow(props: { scope: Scope | null; topic?: string; onClose: () => void }) {
  const { scope, topic, onClose } = props;
  return (
    <>
      <Dialog class="aid-window" title={t("aid.title")} onClose={onClose}>
        <Aid scope={scope} topic={topic}>
          <Button onClick={printAid}>{t("aid.print")}</Button>
        </Aid>
      </Dialog>
      {isPrinting.value && (
        <div class="page aid-page aid-sheet">
          <h1>{t("aid.title")}</h1>
          <p class="muted">{t("aid.about")}</p>
          <Aid scope={scope} />
          {scope?.challenges.includes("bio-terrorist") && <Pad />}
        </div>
      )}
    </>
  );
}
