import { signal } from "@preact/signals";
import type { LineJson } from "../protocol";
import { info } from "../session/info";
import { chat, me, send, tableId } from "../session/session";
import { personName, say, t } from "../texts";
import { Button } from "../ui/Button";

/** The line that is being typed. It outlasts the chat's field, which comes and goes with tabs. */
const draft = signal("");

export function setDraft(text: string): void {
  draft.value = text;
}
tableId.subscribe(() => setDraft(""));

export function ChatLine({ line }: { line: LineJson }) {
  if (line.notice) return <span class="muted">{say(line.notice)}</span>;
  return (
    <>
      <b>{personName(line.name ?? "")}:</b> {line.text}
    </>
  );
}

/** One chat for all, newest line first like the log. The terrorist reads along. */
export function Chat() {
  const text = draft.value;
  const submit = async (event: Event) => {
    event.preventDefault();
    if (!text.trim()) return;
    setDraft("");
    if (!(await send({ type: "say", text }))) setDraft(text);
  };
  return (
    <div class="chat">
      {me.value && (
        <form class="row" onSubmit={submit}>
          <input
            class="grow"
            aria-label={t("page.chat")}
            placeholder={t("page.chat-note")}
            maxLength={info.value?.chat_length}
            value={text}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
          <Button submit icon="arrow" label={t("page.send")} />
        </form>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by key */}
      <ol class="plain" tabIndex={0} aria-label={t("page.chat")}>
        {chat.value
          .map((line, index) => (
            <li key={index}>
              <ChatLine line={line} />
            </li>
          ))
          .reverse()}
      </ol>
    </div>
  );
}
