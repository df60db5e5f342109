import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type ShownFrame, type Scene } from "../watch/frame";
import { css, GROUND, haloOf, speciesColor } from "./colors";
import type { PageParts } from "./parts";
import type { Preferences } from "./preferences";

interface Props extends Pick<Preferences, "debug" | "bySpecies"> {
  readonly parts: PageParts;
  readonly scene: Scene;
  readonly frame: ShownFrame;
  readonly followed?: number;
  readonly onPick: (slot: number | undefined) => void;
}

/** In smaller squares text cannot be read, and a patch of colour says more. */
const SMALLEST_FOR_TEXT = 7;
/** In squares. A moving critter is hard to hit exactly. */
const REACH = 1.2;

function drawGround(pen: CanvasRenderingContext2D, { width, height }: Scene, side: number): void {
  pen.fillStyle = GROUND;
  pen.fillRect(0, 0, width * side, height * side);
  if (side < SMALLEST_FOR_TEXT) return;
  pen.fillStyle = "#00000012";
  for (let x = 1; x < width; x++) pen.fillRect(Math.round(x * side), 0, 1, height * side);
  for (let y = 1; y < height; y++) pen.fillRect(0, Math.round(y * side), width * side, 1);
}

function drawFood(
  pen: CanvasRenderingContext2D,
  { width }: Scene,
  squares: readonly number[],
  side: number,
): void {
  pen.fillStyle = "#f3e9a0";
  for (const square of squares) {
    pen.beginPath();
    pen.arc(
      ((square % width) + 0.5) * side,
      (Math.floor(square / width) + 0.5) * side,
      side / 6,
      0,
      2 * Math.PI,
    );
    pen.fill();
  }
}

function drawRing(pen: CanvasRenderingContext2D, [x, y]: [number, number], side: number): void {
  pen.beginPath();
  pen.arc(x + side / 2, y + side / 2, Math.max(8, side * 0.95), 0, 2 * Math.PI);
  for (const [color, width] of [
    ["#000", 5],
    ["#fff", 2.5],
  ] as const) {
    pen.strokeStyle = color;
    pen.lineWidth = width;
    pen.stroke();
  }
}

function draw(pen: CanvasRenderingContext2D, props: Props, side: number): void {
  const { parts, scene, frame, followed, debug, bySpecies } = props;
  const corner = (slot: number): [number, number] => [
    (frame.square[slot] % scene.width) * side,
    Math.floor(frame.square[slot] / scene.width) * side,
  ];
  drawGround(pen, scene, side);
  drawFood(pen, scene, frame.food ?? [], side);
  // The ring goes under the neighbors, which must stay readable.
  if (followed !== undefined && frame.species[followed] >= 0) drawRing(pen, corner(followed), side);
  pen.font = `bold ${side * 0.9}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineJoin = "round";
  pen.lineWidth = Math.max(1.5, side / 8);
  frame.species.forEach((species, slot) => {
    if (species < 0) return;
    const [x, y] = corner(slot);
    const background = parts.backgroundOf(frame, slot);
    if (background) {
      pen.fillStyle = background;
      pen.fillRect(x, y, side, side);
    }
    const color = bySpecies ? speciesColor(scene, species) : frame.color[slot];
    pen.fillStyle = css(color);
    if (side < SMALLEST_FOR_TEXT) return pen.fillRect(x, y, side, side);
    const text = debug ? parts.debugTextOf(frame, slot) : frame.text[slot];
    pen.strokeStyle = haloOf(color);
    // An entry's own text may be a dot, or the same as a rival's.
    if (bySpecies && species >= (scene.firstSeat ?? Infinity)) {
      pen.fillRect(x, y, side, side);
      pen.fillStyle = haloOf(color);
      return pen.fillText(text, x + side / 2, y + side * 0.55, side);
    }
    pen.strokeText(text, x + side / 2, y + side * 0.55, side * 1.3);
    pen.fillText(text, x + side / 2, y + side * 0.55, side * 1.3);
  });
}

function nearest(
  { square, species }: ShownFrame,
  width: number,
  x: number,
  y: number,
): number | undefined {
  const distances = square.map((at, slot) =>
    species[slot] < 0
      ? Infinity
      : Math.hypot((at % width) + 0.5 - x, Math.floor(at / width) + 0.5 - y),
  );
  const least = Math.min(...distances);
  return least <= REACH ? distances.indexOf(least) : undefined;
}

export function Board(props: Props): JSX.Element {
  const { scene, frame, followed, debug, bySpecies, onPick } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [shownWidth, setShownWidth] = useState(0);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setShownWidth(entry.contentRect.width));
    observer.observe(canvas.current as HTMLCanvasElement);
    return () => observer.disconnect();
  }, []);

  const pixels = Math.max(1, Math.round(shownWidth * devicePixelRatio));
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d", { alpha: false });
    if (!pen || shownWidth === 0) return;
    pen.setTransform(pixels / shownWidth, 0, 0, pixels / shownWidth, 0, 0);
    draw(pen, props, shownWidth / scene.width);
  }, [scene, frame, followed, debug, bySpecies, shownWidth, pixels]);

  function pick(event: MouseEvent): void {
    const box = (canvas.current as HTMLCanvasElement).getBoundingClientRect();
    const side = box.width / scene.width;
    const [x, y] = [event.clientX - box.left, event.clientY - box.top];
    onPick(nearest(frame, scene.width, x / side, y / side));
  }

  return (
    <canvas
      ref={canvas}
      class="board"
      role="img"
      aria-label="The world"
      width={pixels}
      height={Math.max(1, Math.round((pixels * scene.height) / scene.width))}
      style={{ "--shape": scene.width / scene.height }}
      onClick={pick}
    />
  );
}
