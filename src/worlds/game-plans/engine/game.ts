import { counted } from "../../../wording";
import { ActionRunner, type NewSprite, type Cause, causeOf, type PendingAction } from "./actions";
import { centreOf, Field, LimitExceeded } from "./field";
import { type Match, Matcher } from "./matching";
import { advance, roamed } from "./motion";
import {
  type Action,
  BULLET,
  type Noun,
  nounsOf,
  type Plan,
  type Rule,
  type Vector,
} from "./rules";
import { FRAMES_A_SECOND, type Sprite } from "./sprite";

const MOST_FRAMES = 60 * 60 * FRAMES_A_SECOND;
const PLAYER_SPEED = 4;
const BULLET_SPEED = 8;
const UNBOUND: Match = { sprites: [], fresh: true };

/** `stopped` is a game that met one of the simulator's limits. */
export type Status = "running" | "won" | "lost" | "stopped";

function tally(counts: Map<string, number>, kind: string): void {
  counts.set(kind, (counts.get(kind) ?? 0) + 1);
}

/** One run of a plan. The seed and the keys decide all that happens. */
export class Game {
  readonly field: Field;
  status: Status = "running";
  /** Why it is `stopped`. */
  limitMessage?: string;
  /** The sentences that fired in the last frame. */
  readonly fired = new Set<number>();
  /** Where the mouse is, once it has moved. */
  pointer?: Vector;

  private readonly matcher: Matcher;
  private readonly runner: ActionRunner;
  private readonly rules: readonly (readonly [Rule, Cause])[];

  constructor(
    readonly plan: Plan,
    seed: string,
    private readonly mostEffort = Infinity,
  ) {
    this.field = new Field(seed, plan.player?.kind);
    this.matcher = new Matcher(this.field);
    this.runner = new ActionRunner(this.field);
    this.rules = plan.rules
      .toSorted((a, b) => Math.sign(a.conditions.length) - Math.sign(b.conditions.length))
      .map((rule) => [rule, causeOf(rule.conditions)]);
    this.withinLimits(() => this.populate());
  }

  /** Plays one frame with these keys held. An ended game stays as it is. */
  step(keys: Iterable<string> = []): void {
    this.withinLimits(() => this.play(new Set(keys)));
  }

  /** Adds a sprite that no sentence made. There is none if the game is over or full. */
  put(kind: string, x: number, y: number): Sprite | undefined {
    return this.withinLimits(() => this.create({ kind, traits: [], at: 0 }, [x, y]));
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
    const isPlayer = ({ who }: { who: Noun }): number => Number(who.kind === field.player);
    const declared = new Map<string, number>();
    const mapped = plan.cells.map(({ kind, column, row }) =>
      field.add(kind, centreOf(column), centreOf(row)),
    );
    const nouns = new Map<Sprite, Noun>();
    for (const { who, count, place } of plan.groups.toSorted((a, b) => isPlayer(b) - isPlayer(a))) {
      for (let made = 0; made < count; made++) {
        const sprite = field.all(who.kind)[declared.get(who.kind) ?? 0];
        tally(declared, who.kind);
        if (sprite) nouns.set(sprite, who);
        else this.create(who, field.freeCell(place));
      }
    }
    for (const sprite of mapped) this.prepare(sprite, nouns.get(sprite));
    for (const action of plan.starts) if (!action.who) this.start(action, []);
    field.earlierScore = field.score;
  }

  private create(noun: Noun, [x, y]: Vector): Sprite {
    const sprite = this.field.add(noun.kind, x, y);
    this.prepare(sprite, noun);
    return sprite;
  }

  private prepare(sprite: Sprite, noun?: Noun): void {
    if (sprite.kind === this.field.player) sprite.speed = PLAYER_SPEED;
    if (sprite.kind === BULLET) sprite.speed = BULLET_SPEED;
    const describe = (): void =>
      noun?.traits.forEach(({ attribute, value }) => sprite.become(attribute, value));
    // Its own adjectives pick the start values that apply, and also outrank them.
    describe();
    for (const action of this.plan.starts) {
      if (action.who?.kind !== sprite.kind || !sprite.fits(action.who, this.field.frame)) continue;
      this.start(action, [sprite]);
    }
    describe();
  }

  private start(action: Action, subjects: readonly Sprite[]): void {
    this.runner.perform({ action, cause: "lasting", match: UNBOUND, subjects, objects: [] });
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
      if (sprite.roams) sprite.heading = roamed(field, sprite, sprite.heading);
    }
    for (const pending of queue) {
      runner.perform(pending);
      this.checkEffort();
    }

    field.justRemoved = field.drop(
      ({ removed, shooter, crossing }) => removed || (shooter !== undefined && crossing !== 0),
    );
    for (const { kind } of field.justRemoved) tally(field.removed, kind);
    const pointer = this.plan.player?.mouse ? this.pointer : undefined;
    for (const sprite of field.sprites) {
      advance(sprite, field.frame, sprite.kind === field.player ? pointer : undefined);
    }
    field.effort += 10 * field.sprites.length;
    for (const newSprite of runner.newSprites.splice(0)) this.spawn(newSprite);
    this.status = runner.ending ?? "running";
  }

  private checkEffort(): void {
    if (this.field.effort <= this.mostEffort) return;
    throw new LimitExceeded(
      "The game does too much in each frame. Use fewer characters or sentences.",
    );
  }

  private spawn({ noun, place, shot }: NewSprite): void {
    const sprite = this.create(noun, place ?? this.field.freeCell());
    tally(this.field.made, noun.kind);
    if (shot) [sprite.shooter, sprite.heading] = [shot.by, shot.heading];
  }

  private test(rule: Rule, cause: Cause, queue: PendingAction[]): void {
    const matches = this.matcher.matches(rule.conditions);
    const enqueue = (sentence: number, pending: PendingAction): void => {
      if (pending.action.who && pending.subjects.length === 0) return;
      queue.push(pending);
      this.fired.add(sentence);
    };
    for (const match of matches) {
      if (!match.fresh) continue;
      for (const action of rule.actions)
        enqueue(rule.sentence, this.pendingOf(action, cause, match));
      if (rule.spendsBullet) match.contact?.forEach((one) => (one.removed ||= one.kind === BULLET));
    }
    this.field.effort += 10;
    this.checkEffort();
    if (rule.otherwise === undefined) return;
    const bound = rule.conditions.flatMap((one) => (one.type === "gone" ? [] : nounsOf(one)));
    for (const action of rule.otherwise.actions) {
      const kind = action.who?.kind;
      const isBound = bound.some((noun) => noun.kind === kind);
      if (!isBound && matches.length > 0) continue;
      const matched = new Set(
        matches.map(({ sprites }) => sprites.find((one) => one.kind === kind)),
      );
      const pending = this.pendingOf(action, "passing", UNBOUND);
      const subjects = pending.subjects.filter((sprite) => !matched.has(sprite));
      enqueue(rule.otherwise.sentence, { ...pending, subjects });
    }
  }

  private pendingOf(action: Action, cause: Cause, match: Match): PendingAction {
    const subjects = action.who ? this.meant(action.who, match.sprites) : [];
    if (!("whom" in action) || action.type === "insert") {
      return { action, cause, match, subjects, objects: [] };
    }
    // In "a fox sees a fox, it chases the fox", the object is the other one.
    const others = match.sprites.filter((sprite) => sprite !== subjects[0]);
    return { action, cause, match, subjects, objects: this.meant(action.whom, others) };
  }

  private meant(noun: Noun, bound: readonly Sprite[]): readonly Sprite[] {
    const named = bound.filter(({ kind }) => kind === noun.kind);
    if (named.length === 0) return this.matcher.those(noun);
    const first = named.find((sprite) => sprite.fits(noun, this.field.frame));
    return first ? [first] : [];
  }
}
