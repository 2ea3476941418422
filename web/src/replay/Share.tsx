import { t } from "../texts";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";

export function Share({ id, at, onClose }: { id: string; at: number; onClose: () => void }) {
  return (
    <Dialog title={t("replay.share")} onClose={onClose}>
      <label class="field">
        {t("replay.share.link")}
        <input
          readOnly
          value={`${location.origin}/r/${id}${at ? `#${at}` : ""}`}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <a class="button" href={`/api/replays/${id}/record`} download>
        <Icon name="download" /> {t("replay.share.download")}
      </a>
    </Dialog>
  );
}
