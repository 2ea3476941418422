import { byColour } from "../model/table";
import { sortCards } from "../model/world";
import type { TableJson } from "../protocol";
import { t } from "../texts";
import { Disease } from "../ui/pieces";
import { Chip } from "./Card";

/** With a `table`, each city shows its cubes. */
export function Pile({
  title,
  cards,
  table,
}: {
  title: string;
  cards: string[];
  table?: TableJson;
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
            {byColour(table?.cubes[card]).map(([colour, count]) => (
              <b key={colour} class={count === 3 ? "warning" : ""}>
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

export function Discards({ table }: { table: TableJson }) {
  return (
    <>
      <Pile
        title={t("page.infection-discards")}
        cards={sortCards(table.infection_discard)}
        table={table}
      />
      <Pile title={t("page.player-discards")} cards={sortCards(table.player_discard)} />
      <p class="muted">
        {t("page.decks", { infection: table.infection_deck_size, player: table.player_deck_size })}{" "}
        ({t("page.epidemics-left", { count: table.epidemics_left })})
      </p>
    </>
  );
}
