import { useState } from "preact/hooks";
import { inHundredths } from "../board/chance";
import { contentsOf, linksOf } from "../board/contents";
import type { Marks } from "../board/marks";
import { lookAt } from "../board/spotlight";
import { CITIES, sortCards } from "../model/world";
import { Suit } from "../panels/Card";
import { Pile } from "../panels/Pile";
import { chooseCity } from "../play/onMap";
import type { BoardJson, HelpJson } from "../protocol";
import { closeWindow } from "../session/windows";
import { cityName, language, percent, t } from "../texts";
import { Dialog } from "../ui/Dialog";

/** What anybody could work out about the next cards. The fullest cities come first. */
export function Counter({ board, knowledge }: { board: BoardJson; knowledge: HelpJson }) {
  const odds = Object.fromEntries(
    Object.entries(knowledge.next_infections).map(([card, chance]) => [card, inHundredths(chance)]),
  );
  const chances = [...new Set(Object.values(odds))].sort((one, other) => other - one);
  const cubesIn = (city: string) => Math.max(0, ...Object.values(board.cubes[city] ?? {}));
  const citiesAt = (chance: number) =>
    sortCards(Object.keys(odds).filter((city) => odds[city] === chance)).sort(
      (one, other) => cubesIn(other) - cubesIn(one),
    );
  return (
    <Dialog title={t("page.counter")} onClose={closeWindow}>
      <p class="large">
        {t("page.epidemic-chance", { chance: percent(inHundredths(knowledge.epidemic_chance)) })}
      </p>
      <p class="muted">{t(chances.length ? "page.next-infections" : "page.no-infections")}</p>
      {knowledge.he_may_draw && chances.length > 0 && <p class="muted">{t("page.he-may-draw")}</p>}
      {chances.map((chance) => (
        <Pile
          key={chance}
          title={t("page.each", { chance: percent(chance) })}
          cards={citiesAt(chance)}
          board={board}
        />
      ))}
      {knowledge.may_hold.length > 0 && board.terrorist?.hand === null && (
        <Pile title={t("page.may-hold")} cards={sortCards(knowledge.may_hold)} />
      )}
    </Dialog>
  );
}

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The map as a list: what is lit comes first, and choosing a city is as clicking it. */
export function CityList({ board, marks }: { board: BoardJson; marks: Marks }) {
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
                <b>{cityName(city)}</b> {contentsOf(board, city, marks).join(", ")}
                <small class="muted">{linksOf(city)}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
