import { EPIDEMIC_COUNTS } from "../protocol";
import { t } from "../texts";
import { Choice } from "../ui/Button";

export const LevelChoice = (props: { value: number; onChange: (epidemics: number) => void }) => (
  <Choice
    {...props}
    label={t("page.level")}
    options={EPIDEMIC_COUNTS.map((count) => [
      count,
      t(`page.level.${count}`),
      t("page.epidemics", { count }),
    ])}
  />
);
