import type { RemarkJson } from "../protocol";
import { say, t } from "../texts";
import { Icon } from "../ui/Icon";

const TONES: Record<string, string> = { met: "good", cost: "danger" };

/** A line of the talk between people and bots. */
export function Remark({ remark: { kind, bot, words } }: { remark: RemarkJson }) {
  return (
    <span class={`log-line remark ${TONES[kind] ?? "calm"}`}>
      <Icon name="chat" size={16} />
      <span>
        <span class="headline">{t(`wish.said.${kind}`, { seat: bot })}</span>{" "}
        <small>{say(words)}</small>
      </span>
    </span>
  );
}
