import "./board.css";
import "./drawing.css";
import "./names.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { cityOfSeat } from "../model/table";
import { cityOf } from "../model/world";
import type { TableJson } from "../protocol";
import { t } from "../texts";
import { Button } from "../ui/Button";
import { Camera } from "./camera";
import { at, CouldBe, DISCS, Lights, PAINTS, ROADS } from "./Ground";
import { HEIGHT, stackSpots, WIDTH } from "./geometry";
import { Inset } from "./Inset";
import type { Marks } from "./marks";
import { Names, type OnCity } from "./Names";
import { cityOfFact, Pieces, Ripple } from "./Pieces";
import { coached, spotlight, wantedInView } from "./spotlight";
import { Tags } from "./Tags";
import { Terrain } from "./Terrain";
import { Trail } from "./Trail";

const TERRAIN = <Terrain />;

function Spotlights() {
  return (
    <g class="spotlights">
      {[...new Set([...spotlight.value, ...coached.value])].map((city) => (
        <circle key={city} r="27" transform={at(cityOf(city))} />
      ))}
    </g>
  );
}

interface Props {
  table: TableJson;
  marks?: Marks;
  onCity?: OnCity;
  /** More buttons, beside those that zoom. */
  children?: ComponentChildren;
}

/** The map with all that is on it. It fills its positioned parent, and knows no rule. */
export function Board({ table, marks = {}, onCity, children }: Props) {
  const viewport = useRef<HTMLDivElement>(null);
  const world = useRef<HTMLDivElement>(null);
  const [camera, setCamera] = useState<Camera>();
  const lurksIn = table.terrorist?.city;
  const home =
    marks.from ?? (marks.own ? lurksIn : null) ?? (cityOfSeat(table, table.active) as string);
  const stacks = stackSpots(table);

  useLayoutEffect(() => {
    const made = new Camera(
      viewport.current as HTMLElement,
      world.current as HTMLElement,
      cityOf(home),
    );
    setCamera(made);
    // What an earlier board was asked to show may have been another side's secret.
    wantedInView.value = spotlight.value = [];
    const unsubscribe = wantedInView.subscribe((cities) => made.show(cities.map(cityOf)));
    return () => {
      unsubscribe();
      made.stop();
    };
  }, []);

  useEffect(() => {
    // When a pawn has left the terrorist behind, the eye stays with the pawn.
    const city = marks.fact?.kind === "vanished" ? home : marks.fact && cityOfFact(marks.fact);
    if (city) camera?.show([cityOf(city)]);
  }, [marks.fact]);

  return (
    <div class="board">
      <div class="viewport" ref={viewport}>
        <div class="world" ref={world}>
          {TERRAIN}
          <svg width={WIDTH} height={HEIGHT} aria-hidden="true">
            {PAINTS}
            <CouldBe cities={marks.couldBe} />
            {stacks.map(
              (spot) =>
                spot.count === 3 && (
                  <circle
                    key={spot.city + spot.colour}
                    r="62"
                    fill="url(#hot)"
                    transform={at(spot)}
                  />
                ),
            )}
            {lurksIn && <circle r="58" fill="url(#lurking)" transform={at(cityOf(lurksIn))} />}
            {ROADS}
            <Trail kind="route" legs={marks.route} />
            <Lights table={table} marks={marks} />
            <Trail kind="plan" legs={marks.plan} />
            {DISCS}
            <Spotlights />
            <Pieces table={table} stacks={stacks} />
            {marks.fact && <Ripple fact={marks.fact} />}
          </svg>
          <Names table={table} marks={marks} stacks={stacks} home={home} onCity={onCity} />
          <Tags table={table} marks={marks} stacks={stacks} />
        </div>
      </div>
      {camera && <Inset camera={camera} lit={Object.keys(marks.lit ?? {})} stacks={stacks} />}
      <div class="board-tools">
        {children}
        <Button
          class="zoom"
          icon="minus"
          label={t("page.zoom-out")}
          onClick={() => camera?.zoomBy(1 / 1.4)}
        />
        <Button
          class="zoom"
          icon="plus"
          label={t("page.zoom-in")}
          onClick={() => camera?.zoomBy(1.4)}
        />
        <Button icon="fit" label={t("page.zoom-fit")} onClick={() => camera?.fit()} />
      </div>
    </div>
  );
}
