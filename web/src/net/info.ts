import { signal } from "@preact/signals";
import type { Info } from "../protocol";
import { hasText, t } from "../texts";
import { api, complain } from "./api";

/** What the server says about itself. */
export const info = signal<Info | null>(null);

export function loadInfo(): void {
  api<Info>("info").then((answer) => {
    info.value = answer;
  }, complain);
}

/** A bot that was named on the server's command line goes by that name. */
export const botName = (bot: string): string =>
  hasText(`page.bot.${bot}`) ? t(`page.bot.${bot}`) : bot;
