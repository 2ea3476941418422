import { addressOf } from "../router";
import { t } from "../texts";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { downloadRecord } from "../ui/download";
import { LinkToShare } from "../ui/LinkToShare";

export function Share({ id, at, onClose }: { id: string; at: number; onClose: () => void }) {
  return (
    <Dialog title={t("replay.share")} onClose={onClose}>
      <p>{t("replay.share.link")}</p>
      {!IS_SITE && (
        <LinkToShare label={t("replay.share")} link={addressOf(`/r/${id}${at ? `#${at}` : ""}`)} />
      )}
      <Button icon="download" onClick={() => downloadRecord(id)}>
        {t("replay.share.download")}
      </Button>
    </Dialog>
  );
}
