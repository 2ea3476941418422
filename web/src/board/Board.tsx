import "./board.css";
import "./drawing.css";
import "./names.css";
import "./tags.css";
import "./diagram.css";
import type { ComponentChildren, RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { cityOfSeat } from "../model/board";
import type { BoardJson } from "../protocol";
import { t } from "../texts";
import { Button } from "../ui/Button";
import { ATLAS } from "./atlas";
import { Camera, fittingScale } from "./camera";
import { diagramFor } from "./diagram";
import { CouldBe, Discs, Lights, PAINTS, Roads, Suspects, Tints } from "./Ground";
import { stackSpots } from "./geometry";
import { Handles, type OnPawn } from "./Handles";
import { Inset } from "./Inset";
import { at, type Layout, LayoutContext, useLayout } from "./layout";
import type { Marks } from "./marks";
import { Names, type OnCity } from "./Names";
import { CardFates, cityOfFact, Pieces, Ripple } from "./Pieces";
import { Shields } from "./Shields";
import { coached, spotlight, wantedInView } from "./spotlight";
import { Tags } from "./Tags";
import { Terrain } from "./Terrain";
import { Bursts, Fuses, Glows, isCalm } from "./Threats";
import { Trail } from "./Trail";

const TERRAIN = <Terrain />;

interface Props {
  board: BoardJson;
  marks?: Marks;
  onCity?: OnCity;
  onPawn?: OnPawn;
  /** More buttons, beside those that zoom. */
  children?: ComponentChildren;
}

function Spotlights() {
  const layout = useLayout();
  return (
    <g class="spotlights">
      {[...new Set([...spotlight.value, ...coached.value])].map((city) => (
        <circle key={city} r="29" transform={at(layout.city(city))} />
      ))}
    </g>
  );
}

const homeOf = (board: BoardJson, { from, own }: Marks): string =>
  from ?? (own ? board.terrorist?.city : null) ?? (cityOfSeat(board, board.active) as string);

/** All that lies on the map, from the bottom up. */
function Drawing({ board, marks = {}, onCity, onPawn, camera }: Props & { camera?: Camera }) {
  const layout = useLayout();
  const stacks = stackSpots(layout, board);
  const lurksIn = board.terrorist?.city;
  // Preact skips an element that it has seen before.
  const [tints, roads, discs] = useMemo(
    () => [<Tints key="tints" />, <Roads key="roads" />, <Discs key="discs" />],
    [],
  );
  return (
    <>
      {layout.kind === "atlas" && TERRAIN}
      <svg width={layout.width} height={layout.height} aria-hidden="true">
        {PAINTS}
        {layout.kind === "diagram" && tints}
        <CouldBe cities={marks.couldBe} />
        <Suspects cities={marks.suspects} />
        <Glows stacks={stacks} threats={marks.threats} />
        {lurksIn && <circle r="58" fill="url(#lurking)" transform={at(layout.city(lurksIn))} />}
        {roads}
        <Fuses threats={marks.threats} />
        <Shields board={board} />
        <Trail kind="route" legs={marks.route} />
        <Lights board={board} marks={marks} />
        <Trail kind="played" legs={marks.played} />
        <Trail kind="plan" legs={marks.plan} />
        {discs}
        <Spotlights />
        <Bursts stacks={stacks} threats={marks.threats} />
        <Pieces board={board} stacks={stacks} />
        <CardFates fates={marks.fates} stacks={stacks} />
        {marks.fact && <Ripple fact={marks.fact} />}
      </svg>
      <Names {...{ board, marks, stacks, onCity }} home={homeOf(board, marks)} />
      {onPawn && <Handles {...{ board, camera, onPawn }} seats={marks.movable ?? []} />}
      <Tags board={board} marks={marks} />
    </>
  );
}

function Atlas(props: Props) {
  const { board, marks = {}, children } = props;
  const viewport = useRef<HTMLDivElement>(null);
  const world = useRef<HTMLDivElement>(null);
  const [camera, setCamera] = useState<Camera>();

  useLayoutEffect(() => {
    const made = new Camera(viewport.current as HTMLElement, world.current as HTMLElement);
    setCamera(made);
    const unsubscribe = wantedInView.subscribe((cities) => made.show(cities.map(ATLAS.city)));
    return () => {
      unsubscribe();
      made.stop();
    };
  }, []);

  useEffect(() => {
    // When a pawn has left the terrorist behind, the eye stays with the pawn.
    const { fact } = marks;
    const city = fact?.kind === "vanished" ? homeOf(board, marks) : fact && cityOfFact(fact);
    if (city) camera?.show([ATLAS.city(city)]);
  }, [marks.fact]);

  const zoom = (icon: "minus" | "plus", label: string, factor: number) => (
    <Button class="zoom" icon={icon} repeats label={label} onClick={() => camera?.zoomBy(factor)} />
  );
  return (
    <>
      <div class="viewport" ref={viewport}>
        <div class="world" ref={world}>
          <Drawing {...props} camera={camera} />
        </div>
      </div>
      {camera && (
        <Inset
          camera={camera}
          lit={Object.keys(marks.lit ?? {})}
          stacks={stackSpots(ATLAS, board).filter((spot) => !isCalm(spot, marks.threats))}
        />
      )}
      <div class="board-tools">
        {children}
        {zoom("minus", t("page.zoom-out"), 1 / 1.4)}
        {zoom("plus", t("page.zoom-in"), 1.4)}
        <Button icon="fit" label={t("page.zoom-fit")} onClick={() => camera?.fit()} />
      </div>
    </>
  );
}

function Diagram({ scale, ...props }: Props & { scale: number }) {
  const { width, height } = useLayout();
  return (
    <>
      <div class="viewport">
        <div class="world" style={{ width: `${width}px`, height: `${height}px`, scale }}>
          <Drawing {...props} />
        </div>
      </div>
      <div class="board-tools">{props.children}</div>
    </>
  );
}

/** The atlas wherever all of it fits with names that can be read, and else the diagram. */
function useFittingLayout(element: RefObject<HTMLElement | null>) {
  const [layout, setLayout] = useState<Layout & { scale?: number }>();
  useLayoutEffect(() => {
    const board = element.current as HTMLElement;
    let known = "";
    const measure = () => {
      const room = { width: board.clientWidth, height: board.clientHeight };
      if (!room.width || !room.height || known === JSON.stringify(room)) return;
      known = JSON.stringify(room);
      setLayout(room.width >= 900 && fittingScale(room) >= 0.4 ? ATLAS : diagramFor(room));
    };
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(board);
    return () => observer.disconnect();
  }, []);
  return layout;
}

/** The map with all that is on it. It fills its positioned parent, and knows no rule. */
export function Board(props: Props) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // What an earlier board was asked to show may have been another side's secret.
    wantedInView.value = spotlight.value = [];
  }, []);
  const layout = useFittingLayout(element);
  const colours = props.board.cardboard ? "box-colours" : "";
  return (
    <div ref={element} class={`board ${layout?.kind ?? ""} ${colours}`}>
      {layout && (
        <LayoutContext.Provider value={layout}>
          {layout.scale ? <Diagram {...props} scale={layout.scale} /> : <Atlas {...props} />}
        </LayoutContext.Provider>
      )}
    </div>
  );
}
