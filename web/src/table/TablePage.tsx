import "./table.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { rolesOf } from "../model/table";
import { forget, keep, tokens } from "../net/api";
import { Shell } from "../pages/Shell";
import type { PhraseJson } from "../protocol";
import { Link } from "../router";
import { say, seatRoles, t } from "../texts";
import { Button } from "../ui/Button";
import { useTurnAlerts } from "./alerts";
import { Game } from "./Game";
import { Lobby } from "./Lobby";
import { scene } from "./playback";
import { closedBecause, connect, game, isConnected, room } from "./session";

const KEY_IS_VOID = ["table.bad-token", "table.sent-away"];

scene.subscribe((shown) => {
  const roles = shown ? rolesOf(shown.table) : {};
  if (JSON.stringify(roles) !== JSON.stringify(seatRoles.peek())) seatRoles.value = roles;
});

/** A personal link carries its token after the `#`, which no server or proxy is sent. */
function takeTokenFromLink(table: string): void {
  if (location.hash.length < 2) return;
  keep({ table, token: location.hash.slice(1) });
  history.replaceState(null, "", location.pathname);
}

function Closed({ id, reason, onRetry }: { id: string; reason: PhraseJson; onRetry: () => void }) {
  const isVoid = KEY_IS_VOID.includes(reason.key) && id in tokens.value;
  const retry = () => {
    if (isVoid) forget([id]);
    onRetry();
  };
  return (
    <Shell>
      <h1>{say(reason)}</h1>
      <div class="row">
        <Link href="/" class="button primary">
          {t("page.to-start")}
        </Link>
        <Button verb="retry" onClick={retry}>
          {t(isVoid ? "page.come-as-guest" : "page.retry")}
        </Button>
      </div>
    </Shell>
  );
}

function Stage() {
  const shown = scene.value;
  if (!room.value) return null;
  if (!game.value || !shown) return <Lobby room={room.value} />;
  // Another side gets a page of its own: no camera, focus or spoken line may carry over.
  return <Game key={game.value.side} room={room.value} game={game.value} scene={shown} />;
}

export function TablePage({ id }: { id: string }) {
  const [attempt, setAttempt] = useState(0);
  const retry = () => setAttempt(attempt + 1);
  useLayoutEffect(() => {
    takeTokenFromLink(id);
    addEventListener("hashchange", retry);
    const disconnect = connect(id);
    return () => {
      removeEventListener("hashchange", retry);
      disconnect();
    };
  }, [attempt]);
  useTurnAlerts();
  if (closedBecause.value) return <Closed id={id} reason={closedBecause.value} onRetry={retry} />;
  return (
    <>
      <Stage />
      <div role="alert">
        {!isConnected.value && <p class="offline">{t("page.reconnecting")}</p>}
      </div>
    </>
  );
}
