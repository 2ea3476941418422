import { useEffect, useState } from "preact/hooks";
import { api, complain, forget, tokens } from "../net/api";
import type { ListedTable, Mine } from "../protocol";
import { Link } from "../router";
import { language, listOf, t } from "../texts";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Pawn } from "../ui/pieces";

/** The server lists no more at once; older games come back as newer ones are deleted. */
const MOST_LISTED = 200;

type Errand = "concede" | "leave";

function standingOf({ stage, outcome, turn, your_move }: ListedTable): string {
  if (outcome) return t(`page.winner.${outcome.winner}`);
  if (stage === "lobby") return t("page.in-lobby");
  return t(your_move ? "page.your-move" : "page.in-turn", { turn: Math.max(1, turn) });
}

function Entry({ game, onErrand }: { game: ListedTable; onErrand: (errand: Errand) => void }) {
  const { table, stage, seats, others, guide, share, played_at } = game;
  const when = new Date(1000 * played_at).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const company = others.length
    ? t("page.with", { who: listOf(others) })
    : guide && t("page.guided");
  return (
    <li class="row wrap">
      <span>
        {seats.map((seat) => (
          <Pawn key={seat} seat={seat} size={30} />
        ))}
      </span>
      <span class="grow">
        <b>{standingOf(game)}</b>
        <small class="muted">{company ? `${when} · ${company}` : when}</small>
      </span>
      {share && (
        <Link href={`/r/${share}`} class="button">
          {t("page.watch")}
        </Link>
      )}
      <Link href={`/t/${table}`} class={`button ${stage === "over" ? "" : "on"}`}>
        {t(stage === "over" ? "page.open" : "page.resume")}
      </Link>
      {stage === "playing" && seats.length > 0 && (
        <Button
          class="quiet"
          icon="flag"
          label={t("page.concede")}
          onClick={() => onErrand("concede")}
        />
      )}
      <Button
        class="quiet"
        icon="trash"
        label={t("page.delete")}
        onClick={() => onErrand("leave")}
      />
    </li>
  );
}

export function OwnGames() {
  const [games, setGames] = useState<ListedTable[]>([]);
  const [asked, setAsked] = useState<{ game: ListedTable; errand: Errand }>();

  async function refresh() {
    const keys = Object.entries(tokens.value)
      .slice(-MOST_LISTED)
      .map(([table, token]) => ({ table, token }));
    const { tables, gone } = keys.length
      ? await api<Mine>("mine", { keys })
      : { tables: [], gone: [] };
    forget(gone);
    setGames(tables);
  }
  useEffect(() => {
    refresh().catch(complain);
  }, []);

  if (!games.length) return null;
  const run = ({ table }: ListedTable, errand: Errand) => {
    setAsked(undefined);
    api(errand, { table, token: tokens.value[table] }).then(refresh).catch(complain);
  };
  const verb = t(asked?.errand === "concede" ? "page.concede" : "page.delete");
  return (
    <section class="own-games panel">
      <h2>{t("page.own-games")}</h2>
      <ul class="plain">
        {games.map((game) => (
          <Entry key={game.table} game={game} onErrand={(errand) => setAsked({ game, errand })} />
        ))}
      </ul>
      {asked && (
        <Dialog title={verb} onClose={() => setAsked(undefined)}>
          <p>{t(`page.sure.${asked.errand}.${asked.game.others.length ? "shared" : "alone"}`)}</p>
          <Button class="danger" verb={asked.errand} onClick={() => run(asked.game, asked.errand)}>
            {verb}
          </Button>
        </Dialog>
      )}
    </section>
  );
}
