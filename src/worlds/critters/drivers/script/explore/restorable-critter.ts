import type { Realm } from "../../../../../hosts/script/runner/realm";
import type { HostedSpecies } from "../../../remote/requests";
import { NO_ARGUMENT } from "../guest";
import { BIRTH, MOVE } from "../../../protocol/scenario";
import { FAULT, MOST_FAULTS, SKIPPED } from "../../../protocol/trace";
import { MARK, NOWHERE } from "../../../protocol/state-graph";
import type { ExploreRequest } from "../../../remote/explore-request";
import { ASKED_BITS, ASKED_SHIFT, ORDER, SIGN, STATE_UNIT, UNBORN } from "./guest";

export interface Step {
  readonly answer: number;
  /** The bits of the view that were read. */
  readonly asked: number;
  /** It drew a fraction that was not chosen. */
  readonly wanted: boolean;
  /** It had chance that was not chosen, if only the time. */
  readonly uncontrolledRandom: boolean;
  readonly next: number;
}

const NOT_TAKEN: Step = {
  answer: SKIPPED,
  asked: 0,
  wanted: false,
  uncontrolledRandom: false,
  next: NOWHERE,
};
const MARKED = ["getterHasEffects", "changesLook", "shared", "unreadableState", "unsound"] as const;
/** Loading the modules again, and a few moves. */
const WORK_A_REPLAY = 16;

/** One script critter that can be put back in any state that it has been in. RestorableCritter.java is its twin. */
export class RestorableCritter {
  work = 0;
  probed = false;

  private signs = 0;
  private steps = 0;
  private faults = 0;

  constructor(
    private readonly realm: Pick<Realm, "ask">,
    readonly species: Omit<HostedSpecies, "program">,
    edition: number,
    private readonly options: ExploreRequest,
  ) {
    const birth = (edition << 2) | (species.takesBoolean ? 0 : NO_ARGUMENT);
    const replays = Number(options.bindings === undefined);
    this.signs =
      this.order(BIRTH, ORDER.begin, birth, species.uncalled, replays) ?? SIGN.unreadableState;
    if (this.signs & SIGN.unreadableState) this.faults = MOST_FAULTS;
  }

  get isSpent(): boolean {
    return this.work > this.options.mostWork || this.hasFaltered;
  }

  /** Faults are slow, and a few are enough to show. */
  get hasFaltered(): boolean {
    return this.faults >= MOST_FAULTS;
  }

  /** A move from that state, or a birth, and then the questions that a display asks. */
  step(from: number, into: number, detail: number, fraction: number): Step {
    if (this.isSpent) return NOT_TAKEN;
    if (this.steps === this.options.hangAt) {
      this.faults = MOST_FAULTS;
      return { ...NOT_TAKEN, answer: FAULT };
    }
    this.work += this.options.bindings ? 1 : WORK_A_REPLAY;
    const topic = from === UNBORN ? BIRTH : MOVE;
    const result = this.order(topic, ORDER.step, from, into, detail, fraction);
    if (result === undefined) {
      [this.signs, this.faults] = [this.signs | SIGN.unsound, MOST_FAULTS];
      return NOT_TAKEN;
    }
    const low = result % STATE_UNIT;
    const answer = (low & 7) - 4;
    this.signs |= low;
    this.faults += Number(answer === FAULT);
    return {
      answer,
      asked: (low >> ASKED_SHIFT) & ASKED_BITS,
      wanted: (low & SIGN.wanted) !== 0,
      uncontrolledRandom: (low & SIGN.uncontrolledRandom) !== 0,
      next: (result - low) / STATE_UNIT - 1,
    };
  }

  /** Ends the survey. */
  marks(): number {
    const signs = this.signs | (this.order(MOVE, ORDER.end, 0) ?? SIGN.unsound);
    const marks = MARKED.map((name) => (signs & SIGN[name] ? MARK[name] : 0));
    return marks.reduce((all, mark) => all | mark, this.probed ? MARK.probed : 0);
  }

  private order(
    topic: number,
    order: number,
    first: number,
    ...rest: number[]
  ): number | undefined {
    const result = this.realm.ask(topic, 0, this.steps++, order, first, ...rest);
    return Number.isSafeInteger(result) && (result as number) >= 0 ? (result as number) : undefined;
  }
}
