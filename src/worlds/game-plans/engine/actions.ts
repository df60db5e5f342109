import type { Field } from "./field";
import type { Match } from "./matching";
import { pursue, reverse, roamed, stop, wrap } from "./motion";
import { type Action, BULLET, COLORS, type Condition, type Noun, type Vector } from "./rules";
import { FRAMES_A_SECOND, type Sprite } from "./sprite";

export const HEADINGS: Readonly<Record<string, Vector>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};
const INSERT_INTERVAL = 25;
const SHOT_INTERVAL = { player: 10, others: 50 };

/** What sets an action off decides how long its move, or its Boolean, lasts. */
export type Cause = "lasting" | "passing" | { readonly key: string };

export function causeOf(conditions: readonly Condition[]): Cause {
  const key = conditions.find((condition) => condition.type === "key");
  if (key) return key;
  const isEvent = conditions.some(({ type }) => type === "contact" || type === "border");
  return isEvent || conditions.length === 0 ? "lasting" : "passing";
}

/** An action, with the sprites that it means as they were when the frame began. */
export interface PendingAction {
  readonly action: Action;
  readonly cause: Cause;
  readonly match: Match;
  readonly subjects: readonly Sprite[];
  readonly objects: readonly Sprite[];
}

export interface NewSprite {
  readonly noun: Noun;
  /** Absent for a free cell. */
  readonly place?: Vector;
  readonly shot?: { readonly by: string; readonly heading: Vector };
}

/** Carries out actions. New sprites and the end of the game are kept here until the frame ends. */
export class ActionRunner {
  readonly newSprites: NewSprite[] = [];
  ending?: "won" | "lost";
  private readonly inserts = new Map<Action, { frame: number; by: Set<Sprite> }>();

  constructor(private readonly field: Field) {}

  perform(pending: PendingAction): void {
    const { action, subjects, objects } = pending;
    this.field.effort += 10 + subjects.length * (10 + objects.length);
    if (action.type === "end") {
      if (this.ending !== "lost") this.ending = action.status;
    } else if ((action.type === "set" || action.type === "add") && !action.who) {
      this.field.score = rounded(action.amount + (action.type === "add" ? this.field.score : 0));
    } else {
      for (const sprite of subjects) this.apply(sprite, pending);
    }
  }

  private apply(sprite: Sprite, { action, cause, match, objects }: PendingAction): void {
    const { field } = this;
    switch (action.type) {
      case "move":
        return this.move(sprite, action, cause);
      case "roam":
        if (cause === "lasting") {
          sprite.heading = roamed(field, sprite, sprite.heading);
          sprite.speed = action.speed ?? sprite.speed;
          sprite.roams = true;
        } else {
          sprite.wander = roamed(field, sprite, sprite.wander);
          sprite.temporaryMove = { heading: sprite.wander, speed: action.speed, roaming: true };
        }
        return;
      case "chase":
      case "flee":
        return pursue(sprite, objects, action);
      case "reverse":
        return reverse(sprite, match);
      case "stop":
        return stop(sprite, match);
      case "wrap":
        return wrap(sprite);
      case "remove":
        sprite.removed = true;
        return;
      case "destroy":
        return objects.forEach((object) => (object.removed = true));
      case "become": {
        const { attribute, value, seconds } = action;
        const whileHeld = typeof cause === "object" && value && !COLORS.includes(attribute);
        const frames =
          seconds === undefined
            ? whileHeld
              ? 1
              : undefined
            : Math.round(seconds * FRAMES_A_SECOND);
        return sprite.become(
          attribute,
          value,
          frames === undefined ? frames : field.frame + frames,
        );
      }
      case "set":
        return sprite.setNumber(action.attribute, action.amount);
      case "add":
        return sprite.setNumber(
          action.attribute,
          rounded(sprite.number(action.attribute) + action.amount),
        );
      case "insert":
        return this.insert(sprite, action);
      case "shoot":
        return this.shoot(sprite, action.direction);
    }
  }

  private move(
    sprite: Sprite,
    { direction, speed }: Action & { type: "move" },
    cause: Cause,
  ): void {
    if (direction === "same") {
      const named = typeof cause === "object" ? cause.key : "";
      for (const [key, heading] of Object.entries(HEADINGS)) {
        if (!this.field.keys.has(key) || (named !== "arrow" && named !== key)) continue;
        sprite.keyMoves.set(heading.join(), { direction: heading, speed });
      }
      return;
    }
    const heading = direction === "random" ? this.field.randomHeading() : direction;
    if (typeof cause === "object")
      sprite.keyMoves.set(heading.join(), { direction: heading, speed });
    else if (cause === "passing") sprite.temporaryMove = { heading, speed };
    else {
      sprite.heading = heading;
      sprite.speed = speed ?? sprite.speed;
      sprite.roams = false;
      sprite.temporaryMove = undefined;
    }
  }

  private insert(sprite: Sprite, action: Action & { type: "insert" }): void {
    const { frame } = this.field;
    let last = this.inserts.get(action);
    if (last === undefined || frame >= last.frame + INSERT_INTERVAL) {
      this.inserts.set(action, (last = { frame, by: new Set() }));
    }
    if (last.frame !== frame || last.by.has(sprite)) return;
    last.by.add(sprite);
    this.newSprites.push({
      noun: action.whom,
      place: action.anywhere ? undefined : [sprite.x, sprite.y],
    });
  }

  private shoot(sprite: Sprite, heading: Vector): void {
    const { frame, player } = this.field;
    if (frame < sprite.nextShotFrame) return;
    sprite.nextShotFrame =
      frame + (sprite.kind === player ? SHOT_INTERVAL.player : SHOT_INTERVAL.others);
    this.newSprites.push({
      noun: { kind: BULLET, traits: [], at: 0 },
      place: [sprite.x, sprite.y],
      shot: { by: sprite.kind, heading },
    });
  }
}

/** Rounds away floating-point error, so that adding 0.1 ten times gives 1. */
function rounded(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}
