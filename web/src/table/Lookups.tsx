import { useState } from "preact/hooks";
import { contentsOf, linksOf } from "../board/contents";
import type { Marks } from "../board/marks";
import { lookAt } from "../board/spotlight";
import { byColour } from "../model/table";
import { CITIES, sortCards } from "../model/world";
import { Chip, Suit } from "../panels/Card";
import { chooseCity } from "../play/picker";
import type { KnowledgeJson, TableJson } from "../protocol";
import { cityName, language, percent, t } from "../texts";
import { Dialog } from "../ui/Dialog";
import { Disease } from "../ui/pieces";
import { closeWindow } from "./windows";

function Pile({ title, cards }: { title: string; cards: string[] }) {
  return (
    <>
      <h3 class="caps">
        {title} · {t("page.cards", { count: cards.length })}
      </h3>
      <ul class="plain pile">
        {sortCards(cards).map((card) => (
          <li key={card}>
            <Chip card={card} />
          </li>
        ))}
      </ul>
    </>
  );
}

export function Piles({ table }: { table: TableJson }) {
  return (
    <Dialog title={t("page.piles")} onClose={closeWindow}>
      <Pile title={t("page.infection-discards")} cards={table.infection_discard} />
      <Pile title={t("page.player-discards")} cards={table.player_discard} />
      <p class="muted">
        {t("page.decks", { infection: table.infection_deck_size, player: table.player_deck_size })}
      </p>
    </Dialog>
  );
}

/** What anybody could work out about the next cards. */
export function Counter({ table, knowledge }: { table: TableJson; knowledge: KnowledgeJson }) {
  const cubesIn = (city: string) => Math.max(0, ...Object.values(table.cubes[city] ?? {}));
  const next = Object.entries(knowledge.next_infections)
    .filter(([, chance]) => chance > 0)
    .sort(([one, its], [other, theirs]) => theirs - its || cubesIn(other) - cubesIn(one));
  return (
    <Dialog title={t("page.counter")} onClose={closeWindow}>
      <p class="large">
        {t("page.epidemic-chance", { chance: percent(knowledge.epidemic_chance) })}
      </p>
      <h3 class="caps">{t("page.next-infections")}</h3>
      <ul class="plain odds">
        {next.map(([city, chance]) => (
          <li key={city} class={`row ${cubesIn(city) === 3 ? "warning" : ""}`}>
            <Chip card={city} />
            <span class="grow">
              {byColour(table.cubes[city]).map(([colour, count]) => (
                <span key={colour}>
                  {count} <Disease colour={colour} named />{" "}
                </span>
              ))}
            </span>
            <b>{percent(chance)}</b>
          </li>
        ))}
      </ul>
      {knowledge.may_hold.length > 0 && table.terrorist?.hand === null && (
        <Pile title={t("page.may-hold")} cards={knowledge.may_hold} />
      )}
    </Dialog>
  );
}

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The map as a list: what is lit comes first, and choosing a city is as clicking it. */
export function CityList({ table, marks }: { table: TableJson; marks: Marks }) {
  const [search, setSearch] = useState("");
  const rank = (id: string) => (marks.lit?.[id] === "drive" ? 0 : marks.lit?.[id] ? 1 : 2);
  const found = CITIES.map(({ id }) => id)
    .filter((id) => plain(`${cityName(id)} ${id}`).includes(plain(search.trim())))
    .sort(
      (one, other) =>
        rank(one) - rank(other) || cityName(one).localeCompare(cityName(other), language.value),
    );
  const choose = (city?: string) => {
    if (!city) return;
    closeWindow();
    lookAt(city);
    chooseCity(city, true);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (search) choose(found[0]);
  };
  return (
    <Dialog title={t("page.cities")} class="city-list" onClose={closeWindow}>
      <form class="field" onSubmit={submit}>
        <input
          autofocus={matchMedia("(pointer: fine)").matches}
          aria-label={t("page.find-city")}
          placeholder={t("page.find-city")}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </form>
      <ul class="plain">
        {found.map((city) => (
          <li key={city}>
            <button
              type="button"
              class={`row ${marks.lit?.[city] ? "lit" : ""}`}
              onClick={() => choose(city)}
            >
              <Suit card={city} size={18} />
              <span class="grow">
                <b>{cityName(city)}</b> {contentsOf(table, city, marks).join(", ")}
                <small class="muted">{linksOf(city)}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
