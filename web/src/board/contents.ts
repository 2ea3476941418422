import { byColour } from "../model/table";
import { cityOf } from "../model/world";
import type { TableJson } from "../protocol";
import { cityName, listOf, percent, seatName, t } from "../texts";
import type { Marks } from "./marks";

/** All that the board shows of a city, in words. */
export function contentsOf(table: TableJson, city: string, marks: Marks = {}): string[] {
  const way = marks.lit?.[city];
  const likelihood = marks.couldBe?.[city];
  return [
    way && t(`page.lit.${way}`),
    ...byColour(table.cubes[city]).map(([colour, count]) => t("page.cubes", { colour, count })),
    table.stations.includes(city) && t("page.station"),
    ...table.team.map((player) => player.city === city && seatName(player.seat)),
    table.terrorist?.city === city && seatName("bt"),
    likelihood !== undefined && t("page.could-be-here", { chance: percent(likelihood) }),
  ].filter((words) => typeof words === "string");
}

export const linksOf = (city: string): string =>
  t("page.links", { cities: listOf(cityOf(city).links.map(cityName)) });
