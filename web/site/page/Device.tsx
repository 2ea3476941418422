import { useRef, useState } from "preact/hooks";
import { tokens } from "../../src/session/keys";
import { t } from "../../src/texts";
import { Button } from "../../src/ui/Button";
import { complain } from "../../src/ui/complain";
import { Dialog } from "../../src/ui/Dialog";
import { exportGames, type Imported, importGames } from "./keeping";
import { offline, takeUpdate, update } from "./offline";

function Report({ report }: { report: Imported }) {
  const counts = (["added", "known", "unreadable"] as const).filter((kind) => report[kind]);
  return (
    <Dialog title={t("site.import")} onClose={() => location.reload()}>
      {counts.map((kind) => (
        <p key={kind}>{t(`site.imported.${kind}`, { count: report[kind] })}</p>
      ))}
      {!counts.length && <p>{t("site.imported.nothing")}</p>}
    </Dialog>
  );
}

/** On the start page: what this device holds, and how to carry it elsewhere. */
export function Device() {
  const chooser = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState<Imported>();
  const take = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) importGames(file).then(setReport, complain);
    input.value = "";
  };
  return (
    <section class="site-device panel column">
      <h2>{t("site.device")}</h2>
      <p role="status" data-offline={offline.value}>
        {t(`site.offline.${offline.value}`)}
      </p>
      {update.value && (
        <div class="row wrap">
          <p class="grow">{t("site.update")}</p>
          <Button class="on" verb="update" onClick={takeUpdate}>
            {t("site.update-now")}
          </Button>
        </div>
      )}
      <p class="muted">{t("site.kept-here")}</p>
      <div class="row wrap">
        {Object.keys(tokens.value).length > 0 && (
          <Button icon="download" verb="export" onClick={() => exportGames().catch(complain)}>
            {t("site.export")}
          </Button>
        )}
        <Button icon="plus" verb="import" onClick={() => chooser.current?.click()}>
          {t("site.import")}
        </Button>
      </div>
      <input
        ref={chooser}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => take(event.currentTarget)}
      />
      {report && <Report report={report} />}
    </section>
  );
}
