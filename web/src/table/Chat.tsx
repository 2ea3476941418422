import { useState } from "preact/hooks";
import { info } from "../net/info";
import type { LineJson } from "../protocol";
import { say, t } from "../texts";
import { Button } from "../ui/Button";
import { chat, me, send } from "./session";

export function ChatLine({ line }: { line: LineJson }) {
  if (line.notice) return <span class="muted">{say(line.notice)}</span>;
  return (
    <>
      <b>{line.name}:</b> {line.text}
    </>
  );
}

/** One chat for all, newest line first like the log. The terrorist reads along. */
export function Chat() {
  const [text, setText] = useState("");
  const submit = async (event: Event) => {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    if (!(await send({ type: "say", text }))) setText(text);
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
            onInput={(event) => setText(event.currentTarget.value)}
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
