import { byColour } from "../model/board";
import { sortCards } from "../model/world";
import { type BoardJson, FULL } from "../protocol";
import { t } from "../texts";
import { Disease } from "../ui/pieces";
import { Chip } from "./Card";

/** With a `board`, each city shows its cubes. */
export function Pile({
  title,
  cards,
  board,
}: {
  title: string;
  cards: string[];
  board?: BoardJson;
}) {
  return (
    <>
      <h3 class="caps">
        {title} · {t("page.cards", { count: cards.length })}
      </h3>
      <ul class="plain pile">
        {cards.map((card) => (
          <li key={card}>
            <Chip card={card} />
            {byColour(board?.cubes[card]).map(([colour, count]) => (
              <b key={colour} class={count === FULL ? "warning" : ""}>
                {count}
                <Disease colour={colour} named />
              </b>
            ))}
          </li>
        ))}
      </ul>
    </>
  );
}

export function Discards({ board }: { board: BoardJson }) {
  return (
    <>
      <Pile
        title={t("page.infection-discards")}
        cards={sortCards(board.infection_discard)}
        board={board}
      />
      {!board.cardboard && (
        <>
          <Pile title={t("page.player-discards")} cards={sortCards(board.player_discard)} />
          <p class="muted">
            {t("page.decks", {
              infection: board.infection_deck_size,
              player: board.player_deck_size,
            })}{" "}
            ({t("page.epidemics-left", { count: board.epidemics_left })})
          </p>
        </>
      )}
    </>
  );
}
