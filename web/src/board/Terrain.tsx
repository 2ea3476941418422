import { useLayoutEffect, useRef } from "preact/hooks";
import { CITIES } from "../model/world";
import { ATLAS, HEIGHT, LAND, WIDTH } from "./atlas";
import { TINTS } from "./Ground";

const PIXELS_PER_UNIT = devicePixelRatio > 1 ? 1.5 : 1;

function paint(pen: CanvasRenderingContext2D): void {
  const land = new Path2D(LAND);
  const coast = (colour: string, width: number) => {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke(land);
  };
  pen.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
  pen.lineJoin = "bevel";
  pen.fillStyle = "#1b374a";
  pen.fill(land, "evenodd");

  pen.globalCompositeOperation = "source-atop";
  for (const { id, colour } of CITIES) {
    const { x, y } = ATLAS.city(id);
    const tint = pen.createRadialGradient(x, y, 0, x, y, 150);
    tint.addColorStop(0, `${TINTS[colour]}2b`);
    tint.addColorStop(1, `${TINTS[colour]}00`);
    pen.fillStyle = tint;
    pen.fillRect(x - 150, y - 150, 300, 300);
  }

  pen.globalCompositeOperation = "destination-over";
  coast("#2c7fa81f", 8);
  coast("#2c7fa812", 20);
  pen.fillStyle = "#7fb6d912";
  for (let at = 100; at < WIDTH; at += 100) {
    pen.fillRect(at, 0, 1, HEIGHT);
    pen.fillRect(0, at, WIDTH, 1);
  }
  pen.globalCompositeOperation = "source-over";
  coast("#5b93b380", 0.8);

  // On a screen of another shape the canvas ends within view, so its edges fade into the sea.
  pen.globalCompositeOperation = "destination-in";
  for (const [x, y] of [
    [WIDTH, 0],
    [0, HEIGHT],
  ] as const) {
    const fade = pen.createLinearGradient(0, 0, x, y);
    for (const stop of [0, 1]) fade.addColorStop(stop, "#0000");
    for (const stop of [0.04, 0.96]) fade.addColorStop(stop, "#000");
    pen.fillStyle = fade;
    pen.fillRect(0, 0, WIDTH, HEIGHT);
  }
}

/** The land is painted once: as SVG, its long coasts would be stroked again under every move. */
export function Terrain() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (pen) paint(pen);
  }, []);
  return <canvas ref={canvas} width={WIDTH * PIXELS_PER_UNIT} height={HEIGHT * PIXELS_PER_UNIT} />;
}
