import type { Stream } from "../../../chance";
import type { Shown } from "../../../species/api/methods";
import type { Look } from "./description";
import { LifeTracker } from "./life";
import { choicesAfter, lookValue, periodOf, type Reading } from "./reading";

/** The reading that the grader's own critters follow. */
export function usualReading(look: Look): Reading {
  const waits = look.kind === "afterInfecting" && look.changes === "onSight";
  return { look, sign: waits ? "sawOwnKindAtOnce" : "answeredAtEnemy" };
}

/** The color or the text of one critter that follows a reading. */
export class Appearance {
  shown: Shown;

  private readonly life: LifeTracker;
  private drawnIn = -1;

  constructor(
    private readonly reading: Reading,
    argumentList: number,
    private readonly stream: Stream,
  ) {
    this.life = new LifeTracker(reading, argumentList);
    this.shown = this.next();
  }

  moved(view: number, action: number): void {
    this.life.moved(view, action);
    this.shown = this.next();
  }

  private next(): Shown {
    const { look } = this.reading;
    if (look.kind !== "oneOf") return lookValue(this.reading, this.life) as Shown;
    const period = periodOf(this.life.moves, look.every);
    if (period === this.drawnIn) return this.shown;
    this.drawnIn = period;
    return this.stream.pick(choicesAfter(look, this.shown));
  }
}
