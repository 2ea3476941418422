import "./table.css";
import { effect } from "@preact/signals";
import type { ComponentProps, ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { rolesOf } from "../model/board";
import { Shell } from "../pages/Shell";
import type { PhraseJson } from "../protocol";
import { keepResult } from "../results/kept";
import { arrivals, Link } from "../router";
import { bindTab, forget, tokens, tokensFor } from "../session/keys";
import { isCompanion, scene } from "../session/playback";
import {
  closedBecause,
  connect,
  game,
  isConnected,
  isCovered,
  isResuming,
  room,
  tableId,
  token,
} from "../session/session";
import { useSoundEffects } from "../sound/effects";
import { say, seatRoles, t } from "../texts";
import { Button } from "../ui/Button";
import { useTurnAlerts } from "./alerts";
import { Curtain } from "./Curtain";
import { Game } from "./Game";
import { Lobby } from "./Lobby";

const KEY_IS_VOID = ["table.bad-token", "table.sent-away"];
const LINK_IS_BAD = ["table.bad-token", "table.malformed", "table.text-too-long"];

effect(() => {
  const chosen = room.value?.setup?.roles?.flatMap((role, index) =>
    role ? [[`p${index + 1}`, role]] : [],
  );
  const roles = scene.value ? rolesOf(scene.value.board) : Object.fromEntries(chosen ?? []);
  if (JSON.stringify(roles) !== JSON.stringify(seatRoles.peek())) seatRoles.value = roles;
});

// Another person's link may be open here, and their games are not this browser's.
effect(() => {
  const [table, result] = [tableId.value, room.value?.result];
  if (result && token.value === tokens.value[table]) keepResult(table, result);
});

function Closed({ id, reason, onRetry }: { id: string; reason: PhraseJson; onRetry: () => void }) {
  const used = token.value;
  const own = tokens.value[id];
  const hasOwnKey = own !== undefined && own !== used;
  const isBadLink = used && !tokensFor(id).includes(used) && LINK_IS_BAD.includes(reason.key);
  const isVoid = used && (isBadLink || KEY_IS_VOID.includes(reason.key));
  const retry = () => {
    if (isVoid) {
      forget({ table: id, token: used });
      bindTab(hasOwnKey ? own : null);
    }
    onRetry();
  };
  const instead = t(hasOwnKey ? "page.use-own-key" : "page.come-as-guest");
  return (
    <Shell>
      <h1>{isBadLink ? t("page.bad-link") : say(reason)}</h1>
      <div class="row">
        <Link href="/" class="button primary">
          {t("page.to-start")}
        </Link>
        <Button verb="retry" onClick={retry}>
          {isVoid ? instead : t("page.retry")}
        </Button>
      </div>
    </Shell>
  );
}

interface Screens {
  /** The screen for a table that plays on cardboard. It is built of this folder's parts. */
  Companion: ComponentType<ComponentProps<typeof Game>>;
}

function Stage({ Companion }: Screens) {
  const shown = scene.value;
  if (!room.value) return null;
  if (!game.value || !shown) return <Lobby room={room.value} />;
  if (isCovered.value && game.value.curtain) return <Curtain curtain={game.value.curtain} />;
  if (isCompanion(game.value))
    return <Companion room={room.value} game={game.value} scene={shown} />;
  // Another side gets a page of its own: no camera, focus or spoken line may carry over.
  return <Game key={game.value.side} room={room.value} game={game.value} scene={shown} />;
}

export function TablePage({ id, Companion }: Screens & { id: string }) {
  const [attempt, setAttempt] = useState(0);
  const retry = () => setAttempt(attempt + 1);
  // A personal link that is opened here, and Back from it, do not load the page anew.
  useLayoutEffect(() => connect(id), [attempt, arrivals.value]);
  useTurnAlerts();
  useSoundEffects();
  if (closedBecause.value) return <Closed id={id} reason={closedBecause.value} onRetry={retry} />;
  return (
    <>
      <div class="resumable" inert={isResuming.value}>
        <Stage Companion={Companion} />
      </div>
      <div role="alert">
        {!isConnected.value && !isResuming.value && <p class="offline">{t("page.reconnecting")}</p>}
      </div>
    </>
  );
}
