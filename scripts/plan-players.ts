// Bots that play the built-in games.
import type { Field } from "../src/worlds/game-plans/engine/field";
import { FAR, NEAR, type Sprite } from "../src/worlds/game-plans/engine/sprite";

/** Gives the keys to hold in the next frame. */
export type Player = (field: Field) => string[];

const MOVES = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y]));
const GRID = 15;
const SIDE = 41;

function keysFor([x, y]: number[]): string[] {
  return [["left", "", "right"][x + 1], ["up", "", "down"][y + 1]].filter(Boolean);
}

function clamped(at: number): number {
  return Math.min(FAR, Math.max(NEAR, at));
}

/** Where a bouncing sprite will be on one axis. */
function ahead(sprite: Sprite, axis: 0 | 1, frames: number): number {
  const span = FAR - NEAR;
  const free = [sprite.x, sprite.y][axis] - NEAR + sprite.heading[axis] * sprite.speed * frames;
  return FAR - Math.abs((Math.abs(free) % (2 * span)) - span);
}

function nodeAt(x: number, y: number): number {
  return Math.round(y / GRID) * SIDE + Math.round(x / GRID);
}

let charted = { key: "", distances: new Float64Array() };

/** From each point of a grid to the nearest bone, round the rocks. */
function distancesToBones(field: Field): Float64Array {
  const [bones, rocks] = [field.all("bone"), field.all("rock")];
  const key = [...bones, ...rocks].map(({ x, y }) => x + y).join();
  if (charted.key === key) return charted.distances;
  const distances = new Float64Array(SIDE * SIDE).fill(999);
  const near = (sprites: readonly Sprite[], node: number, reach: number): boolean =>
    sprites.some(
      ({ x, y }) =>
        Math.abs((node % SIDE) * GRID - x) < reach &&
        Math.abs(Math.floor(node / SIDE) * GRID - y) < reach,
    );
  const open = new Set(
    [...distances.keys()].filter(
      (node) => node % SIDE > 0 && node % SIDE < SIDE - 1 && !near(rocks, node, 36),
    ),
  );
  const queue = [...open].filter((node) => near(bones, node, 22));
  queue.forEach((node) => (distances[node] = 0));
  for (const node of queue) {
    for (const next of [node - 1, node + 1, node - SIDE, node + SIDE]) {
      if (!open.has(next) || distances[next] < 999) continue;
      distances[next] = distances[node] + 1;
      queue.push(next);
    }
  }
  charted = { key, distances };
  return distances;
}

export const forager: Player = (field) => {
  const [dino] = field.all("dino");
  const distances = distancesToBones(field);
  const threats = ["alien", "ball", "rock"]
    .flatMap((kind) => field.all(kind))
    .filter(({ x, y }) => Math.abs(x - dino.x) < 140 && Math.abs(y - dino.y) < 140);
  const costs = MOVES.map(([dx, dy]) => {
    const at = (frames: number): [number, number] => [
      clamped(dino.x + 4 * dx * frames),
      clamped(dino.y + 4 * dy * frames),
    ];
    let cost = Math.min(distances[nodeAt(...at(2))], 999) + distances[nodeAt(...at(4))] / 100;
    for (const threat of threats) {
      const isRock = threat.kind === "rock";
      for (let frames = 1; frames <= (isRock ? 1 : 10); frames++) {
        const [x, y] = at(frames);
        const gap = Math.max(
          Math.abs(ahead(threat, 0, frames) - x),
          Math.abs(ahead(threat, 1, frames) - y),
        );
        if (gap < (isRock ? 30 : 40)) cost += (1e4 * (isRock ? 1e3 : 41 - gap)) / frames;
      }
    }
    return cost + (dx === 0 && dy === 0 ? 0.5 : 0);
  });
  return keysFor(MOVES[costs.indexOf(Math.min(...costs))]);
};

export const batter: Player = (field) => {
  const [kitten] = field.all("kitten");
  const landings = field
    .all("ball")
    .filter(({ heading, y }) => heading[1] > 0 && y < kitten.y - 15)
    .map((ball) => {
      const frames = Math.max(0, (kitten.y - 30 - ball.y) / (ball.heading[1] * ball.speed));
      return { frames, gap: ahead(ball, 0, frames) - kitten.x };
    })
    .filter(({ frames, gap }) => Math.abs(gap) - 30 < 9 * (frames + 1))
    .sort((a, b) => a.frames - b.frames);
  const gap = landings[0]?.gap ?? 0;
  return ["space", ...keysFor([Math.abs(gap) < 6 ? 0 : Math.sign(gap), 0])];
};

export const grazer: Player = (field) => {
  const [[rabbit], [carrot]] = [field.all("rabbit"), field.all("carrot")];
  const way = (gap: number): number => (Math.abs(gap) < 4 ? 0 : Math.sign(gap));
  return carrot ? keysFor([way(carrot.x - rabbit.x), way(carrot.y - rabbit.y)]) : [];
};

export const weaver: Player = ({ frame: played }) => {
  const frame = played + 1;
  if (frame < 17) return frame >= 11 && frame <= 14 ? ["left"] : [];
  return [["right"], [], [], ["left"], [], []][Math.floor((frame - 17) / 4) % 6];
};
