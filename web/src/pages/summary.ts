import type { SetupJson } from "../protocol";
import { t } from "../texts";

/** A table's set-up in one line. */
export function summaryOf({
  setup,
  known_deal,
}: {
  setup: SetupJson | null;
  known_deal?: boolean;
}): string {
  const { epidemics, challenges = [], house_rules = [], closed_hands, cardboard } = setup ?? {};
  const parts = [
    cardboard && t("page.cardboard"),
    epidemics && t("page.epidemics", { count: epidemics }),
    ...[...challenges, ...house_rules].map((rule) => t(`page.rule.${rule}`)),
    closed_hands && t("page.closed-hands"),
    known_deal && t("page.known-deal"),
  ];
  return parts.filter(Boolean).join(" · ");
}
