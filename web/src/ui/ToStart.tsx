import { Link } from "../router";
import { t } from "../texts";

export const ToStart = () => (
  <Link href="/" class="button">
    {t("page.to-start")}
  </Link>
);
