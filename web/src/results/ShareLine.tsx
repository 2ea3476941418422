import "./results.css";
import { t } from "../texts";
import { Button } from "../ui/Button";
import { useCopy } from "../ui/useCopy";

export function ShareLine({ line }: { line: string }) {
  const { field, isCopied, copy } = useCopy<HTMLTextAreaElement>(line);
  // The system's sheet also rejects when it is merely closed.
  const share = () => navigator.share({ text: line }).catch(() => {});
  return (
    <div class="share-line row wrap">
      <textarea
        ref={field}
        readOnly
        rows={line.split("\n").length}
        aria-label={t("results.line")}
        value={line}
      />
      <Button icon={isCopied ? "check" : "cards"} verb="copy-line" onClick={copy}>
        {t(isCopied ? "page.copied" : "results.copy")}
      </Button>
      {"share" in navigator && <Button icon="share" label={t("results.share")} onClick={share} />}
    </div>
  );
}
