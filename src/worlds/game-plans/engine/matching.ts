import { counted } from "../../../wording";
import { type Field, lengthOf, LimitExceeded } from "./field";
import { areInContact, isAbove } from "./obstacles";
import {
  BULLET,
  type Condition,
  type Contact,
  holds,
  type Noun,
  type Quantity,
  type Rule,
} from "./rules";
import { FRAMES_A_SECOND, SIDES, type Sprite } from "./sprite";

const ARROWS = ["left", "right", "up", "down"] as const;
const SIGHT = 200;
const MOST_MATCHES = 20_000;

/** One way in which a rule's conditions hold. */
export interface Match {
  /** In the order in which they are named. */
  readonly sprites: readonly Sprite[];
  /** False while a contact goes on, which fires nothing but still holds off an Otherwise. */
  readonly fresh: boolean;
  readonly contact?: readonly [Sprite, Sprite];
  readonly atBorder?: Sprite;
  /** What hit the character that "is shot", and is used up. */
  readonly missile?: Sprite;
}

const YES: readonly Match[] = [{ sprites: [], fresh: true }];
const NO: readonly Match[] = [];

function alone(sprite: Sprite): Match {
  return { sprites: [sprite], fresh: true };
}

function addMatch(matches: Match[], match: Match): void {
  if (matches.push(match) <= MOST_MATCHES) return;
  throw new LimitExceeded(
    `One sentence applies more than ${counted(MOST_MATCHES)} times in one frame. Use fewer characters.`,
  );
}

function isMissileOf({ kind }: Noun, sprite: Sprite): boolean {
  if (sprite.shooter === undefined && sprite.kind !== BULLET) return false;
  return kind === BULLET || kind === sprite.kind || kind === sprite.shooter;
}

function agree(first: Match, second: Match): boolean {
  return second.sprites.every(({ kind }) => {
    const ofKind = (sprite: Sprite): boolean => sprite.kind === kind;
    const bound = first.sprites.find(ofKind);
    return bound === undefined || bound === second.sprites.find(ofKind);
  });
}

/** Tests conditions. It must be asked about each one in every frame, to know what is new. */
export class Matcher {
  private readonly touching = new Map<Condition, Set<number>>();
  private readonly removals = new Map<Condition, number>();
  /** This frame's matches of each condition that shares a rule with another. */
  private readonly latest = new Map<Condition, readonly Match[]>();
  private readonly landings: readonly Contact[];

  constructor(
    private readonly field: Field,
    rules: readonly Rule[],
  ) {
    this.landings = rules
      .flatMap(({ conditions }) => conditions)
      .filter((one): one is Contact => one.type === "contact" && one.fromAbove === true);
  }

  /** Whether one of a rule's two conditions held of these sprites in this frame. */
  heldOf(condition: Condition, sprites: readonly Sprite[]): boolean {
    const matches = this.latest.get(condition) ?? NO;
    this.field.effort += 5 * matches.length;
    return matches.some((match) => agree({ sprites, fresh: true }, match));
  }

  matches(conditions: readonly Condition[]): readonly Match[] {
    if (conditions.length === 0) return YES;
    const firsts = this.test(conditions[0]);
    if (conditions.length === 1) return firsts;
    const seconds = this.test(conditions[1]);
    this.latest.set(conditions[0], firsts).set(conditions[1], seconds);
    this.field.effort += 5 * firsts.length * seconds.length;
    const both: Match[] = [];
    for (const first of firsts) {
      for (const second of seconds) {
        if (!agree(first, second)) continue;
        const sprites = [...first.sprites, ...second.sprites];
        addMatch(both, { ...second, ...first, sprites, fresh: first.fresh && second.fresh });
      }
    }
    return both;
  }

  those(noun: Noun): readonly Sprite[] {
    const all = this.field.all(noun.kind);
    this.field.effort += 5 * all.length;
    if (noun.traits.length === 0) return all;
    return all.filter((sprite) => sprite.fits(noun, this.field.frame));
  }

  private test(condition: Condition): readonly Match[] {
    const { field } = this;
    switch (condition.type) {
      case "key":
      case "no-key": {
        const keys = condition.key === "arrow" ? ARROWS : [condition.key];
        return keys.some((key) => field.keys.has(key)) === (condition.type === "key") ? YES : NO;
      }
      case "timer": {
        const frames = Math.max(1, Math.round(condition.seconds * FRAMES_A_SECOND));
        return (condition.repeats ? field.frame % frames === 0 : field.frame === frames) ? YES : NO;
      }
      case "contact":
        return this.contacts(condition);
      case "sight":
        return this.pairs(
          condition.who,
          condition.whom,
          (a, b) => a !== b && lengthOf(a.x - b.x, a.y - b.y) <= SIGHT,
        );
      case "border": {
        const sides = condition.side ? SIDES[condition.side] : ~0;
        return this.those(condition.who)
          .filter(({ crossing }) => crossing & sides)
          .map((one) => ({ sprites: [one], fresh: (one.reached & sides) !== 0, atBorder: one }));
      }
      case "removal": {
        const { who, whom } = condition;
        if (whom === undefined) return this.justRemoved(who).map(alone);
        return this.justRemoved(who).flatMap((one) =>
          one.remover?.matches(whom, field.frame)
            ? { sprites: [one, one.remover], fresh: true }
            : [],
        );
      }
      case "gone":
        return this.areGone(condition) ? YES : NO;
      case "state": {
        const all = this.those(condition.who);
        const fitting = all.filter(
          (one) => one.is(condition.attribute, field.frame) === condition.value,
        );
        if (condition.who.scope !== "all") return fitting.map(alone);
        return all.length > 0 && fitting.length === all.length ? YES : NO;
      }
      case "count":
        return holds(this.those(condition.who).length, condition.comparison, condition.amount)
          ? YES
          : NO;
      case "compare":
        return this.comparisons(condition);
    }
  }

  private justRemoved(noun: Noun): Sprite[] {
    return this.field.justRemoved.filter((one) => one.matches(noun, this.field.frame));
  }

  private areGone(condition: Condition & { type: "gone" }): boolean {
    const { who, count, once } = condition;
    const before = this.removals.get(condition) ?? 0;
    const now = before + this.justRemoved(who).length;
    this.removals.set(condition, now);
    if (count === "all") return now > (once ? before : 0) && this.those(who).length === 0;
    return now >= count && !(once && before >= count);
  }

  /** Where a plan says what a landing does, its plain contacts are for the other sides. */
  private isLanding(upper: Sprite, lower: Sprite): boolean {
    const { frame } = this.field;
    return (
      isAbove(upper, lower) &&
      this.landings.some(({ who, whom }) => upper.matches(who, frame) && lower.matches(whom, frame))
    );
  }

  private contacts(condition: Contact): Match[] {
    const { who, whom, shot, fromAbove } = condition;
    const { field } = this;
    const [before, now] = [this.touching.get(condition), new Set<number>()];
    const these = field.all(who.kind);
    const others = shot
      ? field.sprites.filter((one) => isMissileOf(whom, one))
      : field.all(whom.kind);
    const matches: Match[] = [];
    field.effort += these.length * others.length;
    for (const a of these) {
      for (const b of others) {
        if (a === b || !areInContact(a, b)) continue;
        if (a.shooter === b.kind || b.shooter === a.kind) continue;
        // Adjectives come second: a change of colour in mid-contact is not a new contact.
        const pair = a.id * 2 ** 26 + b.id;
        now.add(pair);
        field.effort += 30;
        if (!a.fits(who, field.frame) || !b.fits(whom, field.frame)) continue;
        if (fromAbove ? !isAbove(a, b) : this.isLanding(a, b) || this.isLanding(b, a)) continue;
        addMatch(matches, {
          sprites: [a, b],
          fresh: !before?.has(pair),
          contact: [a, b],
          ...(shot && { missile: b }),
        });
      }
    }
    this.touching.set(condition, now);
    return matches;
  }

  private pairs(who: Noun, whom: Noun, fit: (a: Sprite, b: Sprite) => boolean): Match[] {
    const [these, others] = [this.those(who), this.those(whom)];
    const matches: Match[] = [];
    this.field.effort += these.length * others.length;
    for (const a of these) {
      for (const b of others) if (fit(a, b)) addMatch(matches, { sprites: [a, b], fresh: true });
    }
    this.field.effort += 10 * matches.length;
    return matches;
  }

  private comparisons(condition: Condition & { type: "compare" }): readonly Match[] {
    const { score, earlierScore } = this.field;
    const { who, comparison, to } = condition;
    const valueOf = (side: Quantity | number, sprite?: Sprite): number =>
      typeof side === "number" ? side : side.who && sprite ? sprite.number(side.attribute) : score;
    const fit = (a?: Sprite, b = a): boolean =>
      holds(valueOf(condition, a), comparison, valueOf(to, b));
    const whom = typeof to === "number" ? undefined : to.who;
    if (who && whom && who.kind !== whom.kind) return this.pairs(who, whom, fit);
    const only = who ?? whom;
    if (only) {
      return this.those(only)
        .filter((sprite) => fit(sprite))
        .map(alone);
    }
    const jumped = comparison === "=" && (earlierScore - valueOf(to)) * (score - valueOf(to)) < 0;
    return jumped || fit() ? YES : NO;
  }
}
