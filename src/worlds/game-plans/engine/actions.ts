import { type Field, unit } from "./field";
import { flap, jump } from "./gravity";
import {
  isStill,
  opposite,
  otherIn,
  patrolled,
  reverse,
  roamed,
  stop,
  toNearest,
  wrap,
} from "./headings";
import type { Match } from "./matching";
import { isWithin, type Obstacles } from "./obstacles";
import {
  type Action,
  COLORS,
  type Condition,
  type Direction,
  type Insert,
  isEvent,
  type Move,
  type Noun,
  type Place,
  type Vector,
} from "./rules";
import { FRAMES_A_SECOND, HEADINGS, type Mode, rounded, type Sprite } from "./sprite";

/** In frames. */
const INSERT_INTERVAL = { player: 10, others: 25 };
const SHOT_INTERVAL = { player: 10, others: 50 };
const KICK_FRAMES = 20;
/** How far a character reaches to kick or push one that it does not touch. */
const KICK_REACH = 10;

/** What sets an action off. */
export interface Cause {
  /** The key that is held. */
  readonly key?: string;
  /** A move goes on after this frame. */
  readonly lasts: boolean;
  /** It happens at one moment, and not in every frame for a while. */
  readonly isEvent: boolean;
}

export function causeOf(conditions: readonly Condition[]): Cause {
  const key = conditions.find((condition) => condition.type === "key")?.key;
  const setsCourse = conditions.some(({ type }) => ["contact", "border", "timer"].includes(type));
  return {
    key,
    lasts: key === undefined && (setsCourse || conditions.length === 0),
    isEvent: conditions.some(isEvent),
  };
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
  readonly where: { readonly point: Vector } | { readonly places: readonly Place[] };
  readonly shot?: { readonly by: string; readonly heading: Vector };
}

function headingOf(sprite: Sprite, direction: Direction): Vector {
  if (typeof direction !== "string") return direction;
  return direction === "forward" ? sprite.forward : opposite(sprite.forward);
}

function addShift(sprite: Sprite, [x, y]: Vector, distance: number): void {
  sprite.shift = [sprite.shift[0] + x * distance, sprite.shift[1] + y * distance];
}

/** Carries out actions. New sprites and the end of the game are kept here until the frame ends. */
export class ActionRunner {
  readonly newSprites: NewSprite[] = [];
  ending?: "won" | "lost";
  private readonly inserts = new Map<Action, { frame: number; by: Set<Sprite | Match> }>();

  constructor(
    private readonly field: Field,
    private readonly obstacles: Obstacles,
  ) {}

  perform(pending: PendingAction): void {
    const { action, subjects, objects } = pending;
    this.field.effort += 10 + subjects.length * (10 + objects.length);
    if (action.who) {
      for (const sprite of subjects) this.apply(sprite, pending);
    } else if (action.type === "end") {
      if (this.ending !== "lost") this.ending = action.status;
    } else if (action.type === "set" || action.type === "add") {
      this.field.score = rounded(action.amount + (action.type === "add" ? this.field.score : 0));
    } else if (action.type === "insert") {
      this.insert(action, pending);
    }
  }

  private apply(sprite: Sprite, pending: PendingAction): void {
    const { action, cause, match, objects } = pending;
    const { field } = this;
    switch (action.type) {
      case "move":
        return this.move(sprite, action, cause);
      case "step":
        return addShift(sprite, headingOf(sprite, action.direction), action.distance);
      case "pace":
        if (cause.lasts || cause.isEvent) sprite.speed = action.speed;
        else sprite.temporarySpeed = action.speed;
        return;
      case "roam":
        return this.setMode(sprite, action, cause, (heading) => roamed(field, sprite, heading));
      case "patrol":
        if (cause.key === "arrow") return this.steer(sprite, cause, action.speed, action.direction);
        return this.setMode(sprite, action, cause, (heading) =>
          patrolled(action.direction, heading),
        );
      case "chase":
      case "flee": {
        const way = toNearest(sprite, objects);
        if (way === undefined) return;
        sprite.temporaryMove =
          action.type === "chase"
            ? { heading: way.heading, speed: action.speed, atMost: way.distance }
            : { heading: opposite(way.heading), speed: action.speed };
        return;
      }
      case "reverse":
        return reverse(field, sprite, match);
      case "stop":
        return stop(field, sprite, match);
      case "wrap":
        return wrap(field, sprite, action);
      case "jump": {
        const bounces = otherIn(match, sprite) !== undefined;
        if (bounces || this.obstacles.supportOf(sprite) !== undefined) return jump(sprite);
        // A flier that always jumps would never come down.
        if (cause.isEvent || !cause.lasts) flap(sprite);
        return;
      }
      case "fall":
        sprite.falls = true;
        return;
      case "push":
      case "kick":
        return objects.forEach((object) => this.strike(sprite, object, pending));
      case "remove":
        sprite.removed = true;
        sprite.remover ??= otherIn(match, sprite);
        return;
      case "destroy":
        for (const object of objects) {
          if (object !== sprite) [object.removed, object.remover] = [true, sprite];
        }
        return;
      case "become":
        return this.become(sprite, action, cause);
      case "uncolor":
        return sprite.restoreColor();
      case "set":
        return sprite.setNumber(action.attribute, action.amount);
      case "add":
        return sprite.setNumber(
          action.attribute,
          rounded(sprite.number(action.attribute) + action.amount),
        );
      case "display":
        return void sprite.displayed.add(action.attribute);
      case "insert":
        return this.insert(action, pending, sprite);
      case "shoot": {
        const heading = action.whom
          ? toNearest(sprite, objects)?.heading
          : headingOf(sprite, action.direction);
        if (heading)
          this.shoot(sprite, action.missile, isStill(heading) ? sprite.forward : heading);
      }
    }
  }

  private become(sprite: Sprite, action: Action & { type: "become" }, { key }: Cause): void {
    const { attribute, value, seconds } = action;
    const { frame } = this.field;
    const whileHeld = key !== undefined && value && !COLORS.includes(attribute);
    if (seconds === undefined) sprite.become(attribute, value, whileHeld ? frame + 1 : undefined);
    else sprite.become(attribute, value, frame + Math.round(seconds * FRAMES_A_SECOND));
  }

  private setMode(
    sprite: Sprite,
    { type: mode, speed }: { type: Mode; speed?: number },
    { lasts }: Cause,
    next: (heading: Vector) => Vector,
  ): void {
    if (lasts) {
      sprite.heading = next(sprite.heading);
      sprite.speed = speed ?? sprite.speed;
      sprite.mode = mode;
    } else {
      sprite.wander = next(sprite.wander);
      sprite.temporaryMove = { heading: sprite.wander, speed, mode };
    }
  }

  /** Moves the way of each arrow that is held, or with `along` only of those on that axis. */
  private steer(sprite: Sprite, cause: Cause, speed?: number, along?: Vector): void {
    for (const [key, direction] of Object.entries(HEADINGS)) {
      if (!this.field.keys.has(key) || (cause.key !== "arrow" && cause.key !== key)) continue;
      if (along && (along[0] === 0) !== (direction[0] === 0)) continue;
      sprite.keyMoves.set(direction.join(), { direction, speed });
    }
  }

  private move(sprite: Sprite, { direction, speed, lasts }: Move, cause: Cause): void {
    if (direction === "same") {
      const held =
        cause.key === "arrow" ? [...this.field.keys].find((key) => key in HEADINGS) : cause.key;
      if (!lasts || held === undefined) return this.steer(sprite, cause, speed);
      direction = HEADINGS[held];
    }
    const heading =
      direction === "random" ? this.field.randomHeading() : headingOf(sprite, direction);
    sprite.keepsFacing ||= direction === "backward";
    if (lasts || cause.lasts) {
      sprite.heading = heading;
      sprite.speed = speed ?? sprite.speed;
      sprite.mode = sprite.temporaryMove = undefined;
    } else if (cause.key) sprite.keyMoves.set(heading.join(), { direction: heading, speed });
    else sprite.temporaryMove = { heading, speed };
  }

  private strike(sprite: Sprite, object: Sprite, { action, match }: PendingAction): void {
    const touches = otherIn(match, sprite) === object;
    if (object === sprite || !(touches || isWithin(sprite, object, KICK_REACH))) return;
    const line = unit(object.x - sprite.x, object.y - sprite.y);
    const away = isStill(line) ? sprite.forward : line;
    if (action.type === "kick") {
      object.kick = { value: action.direction ?? away, until: this.field.frame + KICK_FRAMES - 1 };
    } else if (!sprite.blockedBy.includes(object)) {
      // A push by walking into something is made by `Obstacles`, as part of the pusher's move.
      addShift(object, away, KICK_REACH);
      object.pushed = true;
    }
  }

  private insert(action: Insert, { cause, match }: PendingAction, sprite?: Sprite): void {
    const { frame } = this.field;
    const isUnlimited = cause.isEvent && (sprite?.isPlayer ?? true);
    const interval = isUnlimited ? 1 : INSERT_INTERVAL[sprite?.isPlayer ? "player" : "others"];
    let last = this.inserts.get(action);
    if (last === undefined || frame >= last.frame + interval) {
      this.inserts.set(action, (last = { frame, by: new Set() }));
    }
    const source = sprite ?? match;
    if (last.frame !== frame || last.by.has(source)) return;
    last.by.add(source);
    const { whom: noun, where, count } = action;
    const { x = 0, y = 0 } = sprite ?? {};
    const at: NewSprite["where"] =
      "offset" in where ? { point: [x + where.offset[0], y + where.offset[1]] } : where;
    this.field.effort += 100 * count;
    for (let made = 0; made < count; made++) this.newSprites.push({ noun, where: at });
  }

  private shoot(sprite: Sprite, noun: Noun, heading: Vector): void {
    const { frame } = this.field;
    if (frame < sprite.nextShotFrame) return;
    sprite.nextShotFrame = frame + SHOT_INTERVAL[sprite.isPlayer ? "player" : "others"];
    this.newSprites.push({
      noun,
      where: { point: [sprite.x, sprite.y] },
      shot: { by: sprite.kind, heading },
    });
  }
}
