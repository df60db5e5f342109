import type { Stream } from "../../../chance";
import { LEFT } from "../engine/view";
import type { Breed } from "../engine/world";
import { isPattern, NO_RULE, ruleAt, type Rulebook } from "./rulebook";

/** A way of keeping one's place in a pattern wrongly, which no list of rules can express. */
export type Quirk = { readonly rule: number } & (
  | { readonly kind: "restarts" | "advances"; readonly after: readonly number[] }
  | { readonly kind: "shared"; readonly resetAtBirth: boolean }
  /** With this in front, it stays at its place, unless that is the last. */
  | { readonly kind: "waits"; readonly front: number }
  /** After its last action the pattern goes back to this place, and not to its start. */
  | { readonly kind: "loops"; readonly to: number }
);

const ANY_ACTION = 0b1111;

/** Keeps each critter's place in a species' patterns, and says what it may do next. */
export class Follower {
  /** The rule that fired on the latest move. */
  rule = NO_RULE;

  private readonly places: Int32Array;
  private readonly width: number;
  /** By rule, or 0 for a pattern, whose answer depends on the place. */
  private readonly allowed: readonly number[];

  constructor(
    private readonly rulebook: Rulebook,
    critters: number,
    private readonly quirk?: Quirk,
  ) {
    this.width = rulebook.choices.length;
    this.places = new Int32Array((critters + 1) * this.width);
    this.allowed = rulebook.choices.map((choice) =>
      isPattern(choice) ? 0 : choice.actions.reduce((mask, action) => mask | (1 << action), 0),
    );
  }

  born(critter: number): void {
    for (let rule = 0; rule < this.width; rule++)
      this.places[(critter + 1) * this.width + rule] = 0;
    if (this.quirk?.kind === "shared" && this.quirk.resetAtBirth) this.places[this.quirk.rule] = 0;
  }

  /** Where the critter stands in each rule's pattern. */
  placesOf(critter: number): Int32Array {
    return this.places.subarray((critter + 1) * this.width, (critter + 2) * this.width);
  }

  /** Takes one move, and returns the allowed actions as a bit each. */
  next(critter: number, view: number): number {
    const rule = (this.rule = ruleAt(this.rulebook, view));
    if (rule === NO_RULE) return ANY_ACTION;
    const { quirk } = this;
    if (quirk !== undefined && "after" in quirk && quirk.after.includes(rule)) {
      if (quirk.kind === "advances") this.advance(critter, quirk.rule);
      else this.places[(critter + 1) * this.width + quirk.rule] = 0;
    }
    return this.allowed[rule] || 1 << this.advance(critter, rule, view & 3);
  }

  private advance(critter: number, rule: number, front = -1): number {
    const { actions } = this.rulebook.choices[rule];
    if (actions.length === 1) return actions[0];
    const quirk = this.quirk?.rule === rule ? this.quirk : undefined;
    const at = quirk?.kind === "shared" ? rule : (critter + 1) * this.width + rule;
    const place = this.places[at];
    if (quirk?.kind === "waits" && quirk.front === front && place + 1 < actions.length)
      return actions[place];
    const start = quirk?.kind === "loops" ? quirk.to : 0;
    this.places[at] = place + 1 === actions.length ? start : place + 1;
    return actions[place];
  }
}

/** The critter that a description describes. Described.java draws in the same way. */
export class ReferenceBreed implements Breed {
  private readonly follower: Follower;
  /** By rule: whether it leaves nothing to chance. */
  private readonly settled: readonly boolean[];

  constructor(
    private readonly rulebook: Rulebook,
    readonly flagged: boolean,
    critters: number,
    private readonly stream: Stream,
    quirk?: Quirk,
  ) {
    this.follower = new Follower(rulebook, critters, quirk);
    this.settled = rulebook.choices.map(({ weights }) => weights.length === 0);
  }

  born(slot: number): void {
    this.follower.born(slot);
  }

  move(slot: number, view: number): number {
    const allowed = this.follower.next(slot, view);
    const { rule } = this.follower;
    if (rule === NO_RULE) return LEFT;
    return this.settled[rule] ? 31 - Math.clz32(allowed) : this.draw(rule);
  }

  private draw(rule: number): number {
    const { actions, weights } = this.rulebook.choices[rule];
    let rest = this.stream.fraction() * weights.reduce((total, weight) => total + weight);
    let index = 0;
    while (index < weights.length - 1 && (rest -= weights[index]) >= 0) index++;
    return actions[index];
  }
}
