import { t } from "../../src/texts";
import { Button } from "../../src/ui/Button";
import { loading, trouble } from "./python";

/** Above every page: how far Python has loaded, or why it cannot run. */
export function Notice() {
  if (trouble.value) {
    return (
      <div class="site-trouble row wrap" role="alert">
        <p class="grow">{t(`site.${trouble.value}`)}</p>
        <Button verb="reload" onClick={() => location.reload()}>
          {t("page.retry")}
        </Button>
      </div>
    );
  }
  const share = loading.value;
  if (share === null) return null;
  const words = t("site.loading");
  // Once all has arrived, nobody knows how long Python needs to start.
  const known = share < 1 ? { value: share } : { key: "unknown" };
  return (
    <div class="site-loading">
      <progress aria-label={words} {...known} />
      <span aria-hidden="true">{words}</span>
    </div>
  );
}
