import type { Realm } from "../../../../../hosts/script/runner/realm";
import type { HostedSpecies } from "../../../remote/requests";
import { NO_ARGUMENT } from "../guest";
import { BIRTH, MOVE } from "../../../protocol/scenario";
import { FAULT, MOST_FAULTS, SKIPPED } from "../../../protocol/trace";
import { NOWHERE } from "../../../../../verification/state-graph";
import { type Mark, MARKS } from "../../../protocol/state-graph";
import type { ExploreRequest } from "../../../remote/explore-request";
import { READ_BITS, READ_SHIFT, COMMAND, FLAG, STATE_UNIT, UNBORN } from "./guest";

export interface Step {
  readonly answer: number;
  /** The bits of the view that were read. */
  readonly bitsRead: number;
  /** It drew a fraction that was not chosen. */
  readonly wanted: boolean;
  /** It had chance that was not chosen, if only the time. */
  readonly uncontrolledRandom: boolean;
  readonly next: number;
}

const NOT_TAKEN: Step = {
  answer: SKIPPED,
  bitsRead: 0,
  wanted: false,
  uncontrolledRandom: false,
  next: NOWHERE,
};
/** Loading the modules again, and a few moves. */
const WORK_A_REPLAY = 16;

/** One script critter that can be put back in any state that it has been in. RestorableCritter.java is its twin. */
export class RestorableCritter {
  work = 0;
  probed = false;

  private flags = 0;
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
    this.flags =
      this.command(BIRTH, COMMAND.begin, birth, species.uncalled, replays) ?? FLAG.unreadableState;
    if (this.flags & FLAG.unreadableState) this.faults = MOST_FAULTS;
  }

  get isSpent(): boolean {
    return this.work > this.options.mostWork || this.hasTooManyFaults;
  }

  /** Faults are slow, and a few are enough to show. */
  get hasTooManyFaults(): boolean {
    return this.faults >= MOST_FAULTS;
  }

  /** A move from that state, or a birth, and then a call of each getter. */
  step(from: number, into: number, argument: number, fraction: number): Step {
    if (this.isSpent) return NOT_TAKEN;
    if (this.steps === this.options.hangAt) {
      this.faults = MOST_FAULTS;
      return { ...NOT_TAKEN, answer: FAULT };
    }
    this.work += this.options.bindings ? 1 : WORK_A_REPLAY;
    const method = from === UNBORN ? BIRTH : MOVE;
    const result = this.command(method, COMMAND.step, from, into, argument, fraction);
    if (result === undefined) {
      [this.flags, this.faults] = [this.flags | FLAG.unsound, MOST_FAULTS];
      return NOT_TAKEN;
    }
    const low = result % STATE_UNIT;
    const answer = (low & 7) - 4;
    this.flags |= low;
    this.faults += Number(answer === FAULT);
    return {
      answer,
      bitsRead: (low >> READ_SHIFT) & READ_BITS,
      wanted: (low & FLAG.wanted) !== 0,
      uncontrolledRandom: (low & FLAG.uncontrolledRandom) !== 0,
      next: (result - low) / STATE_UNIT - 1,
    };
  }

  /** Ends the search, and returns the bits of `MARKS`. */
  marks(): number {
    const flags = this.flags | (this.command(MOVE, COMMAND.end, 0) ?? FLAG.unsound);
    const has = (mark: Mark): boolean =>
      mark === "probed" ? this.probed : mark !== "seeded" && (flags & FLAG[mark]) !== 0;
    return MARKS.reduce((bits, mark, index) => bits | (Number(has(mark)) << index), 0);
  }

  private command(
    method: number,
    command: number,
    first: number,
    ...rest: number[]
  ): number | undefined {
    const result = this.realm.ask(method, 0, this.steps++, command, first, ...rest);
    return Number.isSafeInteger(result) && (result as number) >= 0 ? (result as number) : undefined;
  }
}
