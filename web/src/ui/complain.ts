import { Refusal } from "../net/api";
import { say, t } from "../texts";
import { toast } from "./Toasts";

export const explain = (error: unknown): string =>
  error instanceof Refusal ? say(error.reason) : t("page.unreachable");

export const complain = (error: unknown): void => toast(explain(error));
