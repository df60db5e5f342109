import { BULLET, SCENERY } from "../engine/rules";
import { CANVAS, type Sprite } from "../engine/sprite";
import { ICONS } from "./icons";
import type { Playback } from "./playback";

const LINE_HEIGHT = 14;
const images = new Map<string, HTMLImageElement>();

/** Resolves when every picture can be drawn. */
export async function loadPictures(): Promise<void> {
  for (const [kind, { body }] of ICONS) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="72" height="72" viewBox="0 0 36 36">${body}</svg>`;
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    images.set(kind, image);
  }
  await Promise.all([...images.values()].map((image) => image.decode()));
}

function hueOf(kind: string): number {
  return [...kind].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 360, 0);
}

function paintSprite(pen: CanvasRenderingContext2D, sprite: Sprite, frame: number): void {
  const { kind, size } = sprite;
  const color = sprite.colorAt(frame)?.replace("golden", "gold");
  const image = images.get(kind);
  const half = size / 2;
  pen.translate(sprite.x, sprite.y);
  pen.rotate((sprite.number("angle") * Math.PI) / 180);
  if (color || !image) {
    const plain = kind === SCENERY || kind === BULLET ? "gray" : `hsl(${hueOf(kind)} 60% 75%)`;
    pen.fillStyle = color ?? plain;
    pen.beginPath();
    pen.roundRect(-half, -half, size, size, kind === SCENERY ? 0 : 7);
    pen.fill();
  }
  if (image) {
    const side = color ? size - 6 : size;
    pen.drawImage(image, -side / 2, -side / 2, side, side);
  } else if (kind !== SCENERY && kind !== BULLET) {
    pen.strokeText(kind, 0, 0, size - 2);
    pen.fillStyle = "black";
    pen.fillText(kind, 0, 0, size - 2);
  }
}

/** Above the character, one to a line, or below it where there is no room. */
function paintNumbers(pen: CanvasRenderingContext2D, sprite: Sprite): void {
  const { x, y, size, displayed } = sprite;
  const way = y - size / 2 < LINE_HEIGHT * displayed.size ? 1 : -1;
  [...displayed].forEach((name, line) => {
    const text = `${name}: ${Number(sprite.number(name).toFixed(2))}`;
    const height = y + way * (size / 2 + LINE_HEIGHT * (line + 0.5));
    pen.strokeText(text, x, height);
    pen.fillText(text, x, height);
  });
}

export function paint(
  canvas: HTMLCanvasElement,
  playback: Playback | undefined,
  showsInvisible: boolean,
): void {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.reset();
  pen.scale(canvas.width / CANVAS, canvas.height / CANVAS);
  pen.font = "10px system-ui, sans-serif";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.strokeStyle = "white";
  if (!playback) return;
  const { field } = playback.game;
  pen.translate(-playback.scroll, 0);
  for (const sprite of field.sprites) {
    const invisible = sprite.is("invisible", field.frame + 1);
    if (invisible && !showsInvisible) continue;
    pen.save();
    pen.globalAlpha = invisible ? 0.35 : 1;
    paintSprite(pen, sprite, field.frame + 1);
    pen.restore();
  }
  pen.font = "bold 12px system-ui, sans-serif";
  pen.fillStyle = "black";
  pen.lineWidth = 3;
  pen.lineJoin = "round";
  for (const sprite of field.sprites) paintNumbers(pen, sprite);
}
