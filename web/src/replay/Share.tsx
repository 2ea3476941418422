import { t } from "../texts";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { LinkToShare } from "../ui/LinkToShare";

export function Share({ id, at, onClose }: { id: string; at: number; onClose: () => void }) {
  return (
    <Dialog title={t("replay.share")} onClose={onClose}>
      <p>{t("replay.share.link")}</p>
      <LinkToShare
        label={t("replay.share")}
        link={`${location.origin}/r/${id}${at ? `#${at}` : ""}`}
      />
      <a class="button" href={`/api/replays/${id}/record`} download>
        <Icon name="download" /> {t("replay.share.download")}
      </a>
    </Dialog>
  );
}
