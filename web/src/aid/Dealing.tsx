import { t } from "../texts";
import { BASE_EVENTS, type Scope } from "./scope";

const CITY_CARDS = 48;
const MUTATION_EVENTS = 3;
const LEVELS = [4, 5, 6, 7];

function piles(cards: number, count: number): string[] {
  const size = Math.floor(cards / count);
  const larger = cards % count;
  return [...(larger ? [`${larger}×${size + 1}`] : []), `${count - larger}×${size}`];
}

/** How many cards to shuffle in, deal and pile up, for each size of team. */
export function Dealing({ scope }: { scope: Scope | null }) {
  const { challenges = [], setup } = scope ?? {};
  const terrorists = challenges.includes("bio-terrorist") ? 1 : 0;
  const others = CITY_CARDS + (challenges.includes("mutation") ? MUTATION_EVENTS : 0);
  const fixed = setup?.events ?? (setup?.box === "base" ? BASE_EVENTS : null);
  return (
    <table class="aid-dealing">
      <caption>{t("aid.table.caption")}</caption>
      <thead>
        <tr>
          <th scope="col">{t("aid.table.team")}</th>
          <th scope="col">{t("aid.table.events")}</th>
          <th scope="col">{t("aid.table.hand")}</th>
          {LEVELS.map((count) => (
            <th key={count} scope="col">
              {t("aid.table.piles", { count })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[2, 3, 4, 5].slice(0, 4 - terrorists).map((team) => {
          const events = fixed?.length ?? 2 * (team + terrorists);
          const hand = Math.max(2, 6 - team);
          return (
            <tr key={team}>
              <th scope="row">{team}</th>
              <td>{events}</td>
              <td>{hand}</td>
              {LEVELS.map((count) => (
                <td key={count}>{piles(others + events - team * hand, count).join("\n")}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
