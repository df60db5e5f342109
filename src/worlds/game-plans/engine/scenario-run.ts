import { Game } from "./game";
import { holds, type Plan, SCENERY, type Vector } from "./rules";
import {
  type Arrangement,
  type Expectation,
  kindsIn,
  type Measure,
  OTHERS,
  type Scenario,
} from "./scenario";
import { HEADINGS, type Sprite } from "./sprite";

/** About a second's work, and hundreds of times what a scenario of a classroom game takes. */
const MOST_EFFORT = 2e8;

/** What came of one step. */
export interface StepResult {
  readonly frame: number;
  /** Of a `step`, the sentences that fired. */
  readonly fired?: readonly number[];
  /** Of an expectation, what was there. */
  readonly seen?: string;
  readonly wrong?: boolean;
}

function shown(value: number): string {
  return String(Number(value.toFixed(2)));
}

/** Plays a scenario a frame at a time, for the grader and for the page alike. */
export class ScenarioRun {
  readonly game: Game;
  /** One for each step that is done. It ends at the first wrong one. */
  readonly log: StepResult[] = [];
  private keys: readonly string[] = [];
  private played = 0;
  private readonly fired = new Set<number>();
  private origins = new Map<Sprite, Vector>();

  constructor(
    plan: Plan,
    readonly scenario: Scenario,
    seed: string,
  ) {
    this.game = new Game(plan, seed, MOST_EFFORT);
    this.runInstantSteps();
  }

  get failed(): boolean {
    return this.log.at(-1)?.wrong === true;
  }

  get over(): boolean {
    return this.failed || this.log.length === this.scenario.steps.length;
  }

  /** Plays one frame, and then all the steps that take no time. */
  advance(): void {
    if (this.over) return;
    const { game } = this;
    if (this.played++ === 0) {
      this.origins = new Map(game.field.sprites.map((one) => [one, [one.x, one.y]]));
    }
    if (game.status === "running") {
      game.step(this.keys);
      game.fired.forEach((sentence) => this.fired.add(sentence));
    }
    this.runInstantSteps();
  }

  finish(): this {
    while (!this.over) this.advance();
    return this;
  }

  private runInstantSteps(): void {
    while (!this.over) {
      const step = this.scenario.steps[this.log.length];
      const { frame } = this.game.field;
      if ("expect" in step) {
        const { seen, right } = this.observe(step);
        this.log.push({ frame, seen, wrong: !right || this.game.status === "stopped" });
      } else if (step.do === "step") {
        if (this.played < step.amount) return;
        this.log.push({ frame, fired: [...this.fired].sort((a, b) => a - b) });
        this.played = 0;
        this.fired.clear();
      } else {
        this.arrange(step);
        this.log.push({ frame });
      }
    }
  }

  private arrange(step: Arrangement): void {
    const { field } = this.game;
    const aim = (sprite: Sprite | undefined, way?: string): void => {
      if (sprite && way) sprite.heading = sprite.wander = sprite.facing = HEADINGS[way];
    };
    if (step.do === "clear") field.drop(({ kind }) => kind === step.kind);
    else if (step.do === "put") aim(this.game.put(step.kind, ...step.place), step.way);
    else if (step.do === "aim") field.all(step.kind).forEach((sprite) => aim(sprite, step.way));
    else if (step.do === "hold") this.keys = step.keys;
    else if (step.do === "mouse") this.game.moveMouse(step.place);
    else if (step.do === "score") field.score = field.earlierScore = step.amount;
    else if (step.do === "move") {
      const named = [SCENERY, ...kindsIn(this.scenario.steps)];
      for (const sprite of field.sprites) {
        sprite.blockedBy = [];
        if (step.kind === OTHERS ? named.includes(sprite.kind) : sprite.kind !== step.kind)
          continue;
        sprite.place(...step.place);
      }
    }
  }

  private observe(step: Expectation): { seen: string; right: boolean } {
    const { field, status } = this.game;
    if (step.expect === "status") return { seen: status, right: status === step.status };
    const absent = { seen: `no ${"kind" in step ? step.kind : ""}`, right: false };
    if (step.expect === "state") {
      const all = field.all(step.kind);
      const right = all.every((one) => one.is(step.attribute, field.frame + 1) === step.value);
      const seen = `${right === step.value ? "" : "not "}${step.attribute}`;
      return all.length === 0 ? absent : { seen, right };
    }
    const values = step.expect === "score" ? [field.score] : this.measure(step.expect, step.kind);
    const wrong = values.find((value) => !holds(value, step.comparison, step.amount));
    return values.length === 0
      ? absent
      : { seen: shown(wrong ?? values[0]), right: wrong === undefined };
  }

  private measure(measure: Measure, kind: string): number[] {
    const { field } = this.game;
    if (measure === "count") return [field.all(kind).length];
    if (measure === "made" || measure === "removed") return [field[measure].get(kind) ?? 0];
    return field.all(kind).flatMap((sprite) => {
      if (measure === "x" || measure === "y") return sprite[measure];
      if (measure === "angle" || measure === "size") return sprite.number(measure);
      // One that was inserted a moment ago has had no move to measure.
      if (measure === "speed") return sprite.age > 0 ? sprite.moved : [];
      const origin = this.origins.get(sprite);
      if (origin === undefined) return [];
      return measure === "dx" ? sprite.x - origin[0] : sprite.y - origin[1];
    });
  }
}
