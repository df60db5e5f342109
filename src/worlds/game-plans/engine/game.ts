import { counted } from "../../../wording";
import { ActionRunner, type Cause, causeOf, type NewSprite, type PendingAction } from "./actions";
import { Binder, UNBOUND } from "./binding";
import { Field, LimitExceeded } from "./field";
import { fallingKinds, isSideView } from "./gravity";
import { roamed } from "./headings";
import { Matcher } from "./matching";
import { Motion } from "./motion";
import { Obstacles } from "./obstacles";
import { centreOf, freeCell, Grids } from "./placement";
import {
  type Action,
  BULLET,
  type Group,
  type Noun,
  type Plan,
  type Rule,
  type Vector,
} from "./rules";
import { CANVAS, FRAMES_A_SECOND, HEADINGS, SIZE, type Sprite } from "./sprite";

const MOST_FRAMES = 60 * 60 * FRAMES_A_SECOND;
const PLAYER_SPEED = 4;
const SHOT_SPEED = 8;
export const MOST_SCREENS = 20;

/** `stopped` is a game that met one of the simulator's limits. */
export type Status = "running" | "won" | "lost" | "stopped";

function tally(counts: Map<string, number>, kind: string): void {
  counts.set(kind, (counts.get(kind) ?? 0) + 1);
}

/** A side view is as wide as its map, unless a sentence gives the width. */
export function widthOf(plan: Plan): number {
  if (plan.screens !== undefined || !isSideView(plan)) return (plan.screens ?? 1) * CANVAS;
  const mapped = plan.cells.reduce(
    (most, { column }) => Math.max(most, (column + 1) * SIZE),
    CANVAS,
  );
  return Math.min(mapped, MOST_SCREENS * CANVAS);
}

/** One run of a plan. The seed, the keys and the mouse decide all that happens. */
export class Game {
  readonly field: Field;
  status: Status = "running";
  /** Why it is `stopped`. */
  limitMessage?: string;
  /** The sentences that fired in the last frame. */
  readonly fired = new Set<number>();

  private readonly matcher: Matcher;
  private readonly binder: Binder;
  private readonly runner: ActionRunner;
  private readonly motion: Motion;
  private readonly rules: readonly (readonly [Rule, Cause])[];
  private readonly falling: ReadonlySet<string>;
  private readonly firstFacing: Vector;

  constructor(
    readonly plan: Plan,
    seed: string,
    private readonly mostEffort = Infinity,
  ) {
    this.field = new Field(seed, widthOf(plan));
    this.matcher = new Matcher(this.field, plan.rules);
    this.binder = new Binder(this.field, this.matcher);
    const obstacles = new Obstacles(this.field, plan, (...asked) => this.matcher.heldOf(...asked));
    this.runner = new ActionRunner(this.field, obstacles);
    this.motion = new Motion(this.field, plan, obstacles);
    this.falling = fallingKinds(plan);
    this.firstFacing = HEADINGS[isSideView(plan) || this.field.width > CANVAS ? "right" : "up"];
    this.rules = plan.rules
      .toSorted((a, b) => Math.sign(a.conditions.length) - Math.sign(b.conditions.length))
      .map((rule) => [rule, causeOf(rule.conditions)]);
    this.withinLimits(() => this.populate());
  }

  /** Plays one frame with these keys held. An ended game stays as it is. */
  step(keys: Iterable<string> = []): void {
    this.withinLimits(() => this.play(new Set(keys)));
  }

  moveMouse(to: Vector): void {
    this.motion.pointer = to;
  }

  /** Adds a sprite that no sentence made. There is none if the game is over or full. */
  put(kind: string, x: number, y: number): Sprite | undefined {
    return this.withinLimits(() => this.prepare(this.field.add(kind, x, y)));
  }

  private withinLimits<T>(change: () => T): T | undefined {
    if (this.status !== "running") return undefined;
    try {
      return change();
    } catch (error) {
      if (!(error instanceof LimitExceeded)) throw error;
      this.status = "stopped";
      this.limitMessage = error.message;
      return undefined;
    }
  }

  private populate(): void {
    const { field, plan } = this;
    const isPlayer = ({ kind }: { kind: string }): boolean => kind === plan.player?.who.kind;
    const mapped = plan.cells.map(({ kind, column, row }) =>
      field.add(kind, centreOf(column), centreOf(row)),
    );
    // Mapped sprites get their start values last, but others must keep clear of the player now.
    for (const sprite of mapped) sprite.isPlayer = isPlayer(sprite);
    const order = ({ who, grid }: Group): number => (grid ? 0 : isPlayer(who) ? 1 : 2);
    const grids = new Grids(field.width);
    const declared = new Map<string, number>();
    const nouns = new Map<Sprite, Noun>();
    for (const group of plan.groups.toSorted((a, b) => order(a) - order(b))) {
      const { who, count, places, grid } = group;
      const positions = grid && grids.positionsOf(group);
      // On a wide canvas, the player starts in the first screen.
      const width = isPlayer(who) && !places.includes("right") ? CANVAS : field.width;
      for (let made = 0; made < count; made++) {
        const sprite = field.all(who.kind)[declared.get(who.kind) ?? 0];
        tally(declared, who.kind);
        if (sprite) nouns.set(sprite, who);
        else
          this.prepare(
            field.add(who.kind, ...(positions?.[made] ?? freeCell(field, places, width))),
            who,
          );
      }
    }
    for (const sprite of mapped) this.prepare(sprite, nouns.get(sprite));
    for (const action of plan.starts) if (!action.who) this.start(action, []);
    field.earlierScore = field.score;
  }

  private prepare(sprite: Sprite, noun?: Noun): Sprite {
    const { field, plan } = this;
    const describe = (): void => {
      noun?.traits.forEach(({ attribute, value }) => sprite.become(attribute, value));
      sprite.isPlayer = plan.player !== undefined && sprite.matches(plan.player.who, field.frame);
    };
    // Its own adjectives pick the start values that apply, and also outrank them.
    describe();
    if (sprite.isPlayer) sprite.speed = PLAYER_SPEED;
    if (sprite.kind === BULLET || sprite.shooter) sprite.speed = SHOT_SPEED;
    sprite.falls = this.falling.has(sprite.kind);
    sprite.facing = this.firstFacing;
    for (const action of plan.starts) {
      if (action.who && sprite.matches(action.who, field.frame)) this.start(action, [sprite]);
    }
    describe();
    sprite.originalColor = sprite.colorAt(Infinity);
    return sprite;
  }

  private start(action: Action, subjects: readonly Sprite[]): void {
    this.runner.perform({ action, cause: causeOf([]), match: UNBOUND, subjects, objects: [] });
  }

  private play(keys: ReadonlySet<string>): void {
    const { field, runner } = this;
    if (field.frame >= MOST_FRAMES) {
      throw new LimitExceeded(
        `The game has run for ${counted(MOST_FRAMES, "frame")}, which is the limit.`,
      );
    }
    field.frame++;
    field.keys = keys;
    this.fired.clear();
    const queue: PendingAction[] = [];
    for (const [rule, cause] of this.rules) this.test(rule, cause, queue);
    field.earlierScore = field.score;

    for (const sprite of field.sprites) {
      if (sprite.mode === "roam") sprite.heading = roamed(field, sprite, sprite.heading);
    }
    for (const pending of queue) {
      runner.perform(pending);
      this.checkEffort();
    }

    field.justRemoved = field.drop(
      ({ removed, shooter, crossing }) => removed || (shooter !== undefined && crossing !== 0),
    );
    for (const { kind } of field.justRemoved) tally(field.removed, kind);
    this.motion.advance();
    for (const newSprite of runner.newSprites.splice(0)) this.spawn(newSprite);
    this.status = runner.ending ?? "running";
  }

  private checkEffort(): void {
    if (this.field.effort <= this.mostEffort) return;
    throw new LimitExceeded(
      "The game does too much in each frame. Use fewer characters or sentences.",
    );
  }

  private spawn({ noun, where, shot }: NewSprite): void {
    const { field } = this;
    const sprite = field.add(
      noun.kind,
      ...("point" in where ? where.point : freeCell(field, where.places)),
    );
    sprite.shooter = shot?.by;
    this.prepare(sprite, noun);
    if (shot) sprite.heading = sprite.facing = shot.heading;
    tally(field.made, noun.kind);
  }

  private test(rule: Rule, cause: Cause, queue: PendingAction[]): void {
    const matches = this.matcher.matches(rule.conditions);
    const enqueue = (sentence: number, all: readonly PendingAction[]): void => {
      for (const pending of all) {
        if (pending.action.who && pending.subjects.length === 0) continue;
        queue.push(pending);
        this.fired.add(sentence);
      }
    };
    if (matches.length > 0) enqueue(rule.sentence, this.binder.actionsOf(rule, cause, matches));
    for (const { fresh, missile } of matches) if (fresh && missile) missile.removed = true;
    this.field.effort += 10;
    this.checkEffort();
    if (rule.otherwise) enqueue(rule.otherwise.sentence, this.binder.otherwiseOf(rule, matches));
  }
}
