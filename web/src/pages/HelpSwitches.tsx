import type { OptionsJson } from "../protocol";
import { t } from "../texts";
import { Switch } from "../ui/Button";

const HELPS = ["overlay", "counter", "hints", "chance"] as const;

export function HelpSwitches(props: {
  options: OptionsJson;
  onChange: (change: OptionsJson) => void;
}) {
  return HELPS.map((help) => (
    <Switch key={help} on={!!props.options[help]} onChange={(on) => props.onChange({ [help]: on })}>
      {t(`page.allow.${help}`)}
    </Switch>
  ));
}
