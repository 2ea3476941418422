import { signal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { type Point, WIDTH } from "./geometry";

/** The band of the canvas that holds the cities and their stacks. */
const TOP = 79;
const BOTTOM = 824;
/** Below this scale a city is smaller than a fingertip. */
const SMALLEST = 0.5;
/** A mouse needs less, so a laptop's map stays whole when a question takes some of its room. */
const SMALLEST_FOR_MOUSE = 0.36;
const LAPTOP = matchMedia("(pointer: fine) and (min-width: 1200px)");
const RIM = 85;
/** In pixels, and pixels a frame. */
const [EDGE, PAN_SPEED] = [32, 7];
const CLOSE_UP = 0.85;
const LARGEST = 2.5;

type Frame = Point & { width: number; height: number };

/** Pans and zooms by one CSS transform, so that a gesture repaints and re-renders nothing. */
export class Camera {
  /** The part of the canvas that is in view, or null if all cities are. */
  readonly frame = signal<Frame | null>(null);
  /** What the player is dealing with. It stays in view when the map loses room. */
  subject?: Point;
  private readonly zoom = zoom<HTMLElement, unknown>().clickDistance(6);
  private readonly observer = new ResizeObserver(() => this.resize());
  private size = { width: 0, height: 0 };
  private boardWidth?: number;
  private sharpScale = 0;
  private sharpening?: number;

  constructor(
    private readonly viewport: HTMLElement,
    private readonly world: HTMLElement,
    private readonly home: Point,
  ) {
    this.zoom
      .extent(() => [
        [0, 0],
        [this.size.width, this.size.height],
      ])
      .on("zoom", (event) => this.draw(event))
      .on("end", () => this.sharpen());
    select(viewport).call(this.zoom).on("dblclick.zoom", null);
    this.resize();
    this.observer.observe(viewport);
  }

  stop(): void {
    this.observer.disconnect();
    clearTimeout(this.sharpening);
  }

  private get scale(): number {
    return zoomTransform(this.viewport).k;
  }

  private get least(): number {
    return LAPTOP.matches ? SMALLEST_FOR_MOUSE : SMALLEST;
  }

  private get fittingScale(): number {
    return Math.min(this.size.width / WIDTH, this.size.height / (BOTTOM - TOP));
  }

  fit(): void {
    this.centre({ x: WIDTH / 2, y: (TOP + BOTTOM) / 2 }, Math.max(this.least, this.fittingScale));
  }

  zoomBy(factor: number): void {
    this.zoom.scaleBy(select(this.viewport), factor);
  }

  centre({ x, y }: Point, scale = this.scale): void {
    const { width, height } = this.size;
    const wanted = zoomIdentity
      .translate(width / 2, height / 2)
      .scale(scale)
      .translate(-x, -y);
    const extent = this.zoom.extent().call(this.viewport, undefined);
    const allowed = this.zoom.constrain()(wanted, extent, this.zoom.translateExtent());
    this.zoom.transform(select(this.viewport), allowed);
  }

  /** The place on the canvas under a pixel of the page. Null off the map. */
  pointAt({ x, y }: Point): Point | null {
    const { left, top, right, bottom } = this.viewport.getBoundingClientRect();
    if (x < left || x > right || y < top || y > bottom) return null;
    const [across, down] = zoomTransform(this.viewport).invert([x - left, y - top]);
    return { x: across, y: down };
  }

  /** One frame's worth, while something is carried to the edge of a map that pans. */
  panTowards({ x, y }: Point): void {
    const { left, top, right, bottom } = this.viewport.getBoundingClientRect();
    const push = (at: number, from: number, to: number) =>
      (Number(at < from + EDGE) - Number(at > to - EDGE)) * (PAN_SPEED / this.scale);
    const [dx, dy] = [push(x, left, right), push(y, top, bottom)];
    if (!this.frame.peek() || !this.pointAt({ x, y }) || !(dx || dy)) return;
    this.zoom.translateBy(select(this.viewport), dx, dy);
    this.world.classList.remove("gliding");
  }

  /** Bring places into view; if they do not all fit, the first. */
  show(places: Point[]): void {
    const frame = this.frame.peek();
    if (!frame || !places[0]) return;
    // The rim of the map lies under the captions, or on a wide screen under its tools.
    const margin = RIM / this.scale;
    const isInView = ({ x, y }: Point, middle: Point) =>
      Math.abs(x - middle.x) < frame.width / 2 - margin &&
      Math.abs(y - middle.y) < frame.height / 2 - margin;
    const now = { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    if (places.every((place) => isInView(place, now))) return;
    const between = (all: number[]) => (Math.min(...all) + Math.max(...all)) / 2;
    const middle = { x: between(places.map(({ x }) => x)), y: between(places.map(({ y }) => y)) };
    this.centre(places.every((place) => isInView(place, middle)) ? middle : places[0]);
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.viewport;
    if (!width || !height || (width === this.size.width && height === this.size.height)) return;
    const isNew = !this.size.width;
    // Not the viewport's own width, which gives way to a shelf when the map gets low.
    const boardWidth = this.viewport.parentElement?.clientWidth;
    const isOnlyHeight = boardWidth === this.boardWidth;
    this.boardWidth = boardWidth;
    const frame = this.frame.peek();
    this.size = { width, height };
    const isSmall = this.fittingScale < this.least;
    // On a small screen, cities at the rim can be pulled out from under the controls.
    const slack = isSmall ? 30 : 0;
    this.zoom.scaleExtent([Math.max(this.least, this.fittingScale), LARGEST]).translateExtent([
      [-slack, TOP - slack],
      [WIDTH + slack, BOTTOM + 3 * slack],
    ]);
    if (frame && !isNew && this.scale >= this.fittingScale) {
      const y = isOnlyHeight ? this.topAfterResize(frame) + height / this.scale / 2 : null;
      this.centre({ x: frame.x + frame.width / 2, y: y ?? frame.y + frame.height / 2 });
    } else if (isSmall && !isOnlyHeight) this.centre(this.home, CLOSE_UP);
    else this.fit();
    this.world.classList.remove("gliding");
  }

  /** The map holds still under the finger, unless its subject would be lost. */
  private topAfterResize(before: Frame): number {
    const height = this.size.height / this.scale;
    const y = this.subject?.y ?? Infinity;
    if (height >= before.height || y > before.y + before.height) return before.y;
    return Math.max(before.y, y - Math.max(height / 2, height - RIM / this.scale));
  }

  private draw({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>): void {
    const { x, y, k } = transform;
    this.world.classList.toggle("gliding", !sourceEvent);
    this.world.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
    const { width, height } = this.size;
    const frame = { x: -x / k, y: -y / k, width: width / k, height: height / k };
    this.frame.value = k > this.fittingScale * 1.001 ? frame : null;
  }

  /** A layer keeps the resolution that it was made at, so it is made anew after a zoom. */
  private sharpen(): void {
    if (this.scale === this.sharpScale) return;
    clearTimeout(this.sharpening);
    this.sharpening = setTimeout(() => {
      this.sharpScale = this.scale;
      this.world.style.willChange = "auto";
      this.sharpening = setTimeout(() => this.world.style.removeProperty("will-change"), 100);
    }, 400);
  }
}
