import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { Log } from "../log/Log";
import { hasTabs } from "../screen";
import { t } from "../texts";
import { Button } from "../ui/Button";
import { Chat } from "./Chat";
import type { Scene } from "./playback";
import { hasCompany, heard } from "./session";
import { show } from "./windows";

export const hasUnread = signal(false);
heard.subscribe((line) => {
  if (!line?.notice) hasUnread.value = !!line;
});

/** The log and the chat, which share a corner, and the way to the discard piles. */
export function Journal({ scene, side }: { scene: Scene; side: string }) {
  const [page, setPage] = useState(hasUnread.peek() ? "chat" : "log");
  const [isLow, setLow] = useState(false);
  useEffect(() => {
    if (page === "chat") hasUnread.value = false;
  }, [page, hasUnread.value]);
  return (
    <section class={`journal panel ${isLow ? "low" : ""}`} aria-label={t("page.log")}>
      <header>
        <button type="button" aria-pressed={page === "log"} onClick={() => setPage("log")}>
          {t("page.log")}
        </button>
        {hasCompany.value && (
          <button
            type="button"
            data-verb="chat"
            class={hasUnread.value ? "unread" : ""}
            aria-pressed={page === "chat"}
            onClick={() => setPage("chat")}
          >
            {t("page.chat")}
          </button>
        )}
        <span class="grow" />
        <Button class="quiet" verb="piles" onClick={() => show("piles")}>
          {t("page.discards")}
        </Button>
        {!hasTabs.value && (
          <Button
            class="quiet"
            icon={isLow ? "up" : "down"}
            label={t(isLow ? "page.taller" : "page.lower")}
            onClick={() => setLow(!isLow)}
          />
        )}
      </header>
      {page === "chat" ? <Chat /> : <Log facts={scene.facts} side={side} />}
    </section>
  );
}
