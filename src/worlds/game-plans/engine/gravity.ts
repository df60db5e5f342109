import { actionsOf, type Plan, SCENERY } from "./rules";
import type { Sprite } from "./sprite";

/** The speed that a fall gains in each frame. With `JUMP_SPEED`, a jump clears four cells and lasts a second. */
const GRAVITY = 0.4;
const JUMP_SPEED = 10.4;
const FLAP_SPEED = 6;
const FASTEST_FALL = 12;

/** The kinds that stop a falling character with no sentence to say so. */
export const PLATFORMS: readonly string[] = [
  SCENERY,
  ..."brick wall block platform floor ground ledge".split(" "),
];

/** The kinds that can jump again in mid-air. */
const FLIERS: readonly string[] = (
  "bird owl eagle hawk crow parrot pigeon dove duck goose swan heron seagull sparrow robin " +
  "hummingbird bat bee wasp fly gnat moth butterfly dragonfly dragon fairy ghost plane airplane " +
  "helicopter drone rocket spaceship ufo balloon"
).split(" ");

export function isSideView(plan: Pick<Plan, "rules" | "starts">): boolean {
  return actionsOf(plan).some(({ type }) => type === "jump" || type === "fall");
}

/** The kinds that gravity pulls from the start. Others stay up until a sentence makes them fall. */
export function fallingKinds(plan: Plan): Set<string> {
  if (!isSideView(plan)) return new Set();
  const jumpers = actionsOf(plan).flatMap((one) => (one.type === "jump" ? one.who.kind : []));
  const landers = plan.rules.flatMap(({ conditions, actions }) =>
    conditions.flatMap((one) => {
      if (one.type !== "contact" || !one.fromAbove) return [];
      const { kind } = one.who;
      const stops = actions.some(({ type, who }) => type === "stop" && who?.kind === kind);
      return stops || kind === plan.player?.who.kind ? kind : [];
    }),
  );
  return new Set([...jumpers, ...landers]);
}

export function jump(sprite: Sprite): void {
  sprite.fallSpeed = -JUMP_SPEED;
}

/** A jump in mid-air, which only a flier can make. */
export function flap(sprite: Sprite): void {
  if (FLIERS.includes(sprite.kind)) sprite.fallSpeed = Math.min(sprite.fallSpeed, -FLAP_SPEED);
}

/** Speeds up a fall by one frame's worth, and gives the distance to fall in this frame. */
export function accelerate(sprite: Sprite): number {
  return (sprite.fallSpeed = Math.min(sprite.fallSpeed + GRAVITY, FASTEST_FALL));
}
