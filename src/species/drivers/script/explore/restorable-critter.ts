import type { Realm } from "../../../../hosts/script/runner/realm";
import { NOWHERE } from "../../../../verification/state-graph";
import { BIRTH, MOVE } from "../../../api/methods";
import { callIn, type Looks } from "../../../protocol/state-graph";
import { FAULT, MOST_FAULTS, SKIPPED } from "../../../protocol/trace";
import type { ExploreRequest } from "../../../remote/explore-request";
import { jsonFrom, type ReceivedSpecies } from "../critter-caller";
import {
  COMMAND,
  DRAWS_SHIFT,
  MARK,
  MOST_COUNTED_DRAWS,
  READ_BITS,
  READ_SHIFT,
  STATE_UNIT,
  UNBORN,
  UNCONTROLLED_RANDOM,
} from "./guest";

export interface Step {
  readonly answer: number;
  /** The bits of the view that were read. */
  readonly bitsRead: number;
  /** How many fractions it drew. */
  readonly draws: number;
  /** It had chance that cannot be chosen, such as the time. */
  readonly uncontrolledRandom: boolean;
  readonly next: number;
}

const NOT_TAKEN: Step = {
  answer: SKIPPED,
  bitsRead: 0,
  draws: 0,
  uncontrolledRandom: false,
  next: NOWHERE,
};
/** Loading the modules again, and a few moves. */
const WORK_A_REPLAY = 16;
const FINE_CUTS = 8;

/** One script critter that can be put back in any state that it has been in. RestorableCritter.java is its twin. */
export class RestorableCritter {
  work = 0;
  marks = 0;
  /** How many more fractions are tried at many points. See distribution.ts. */
  fineCutsLeft = FINE_CUTS;

  private steps = 0;
  private faults = 0;

  constructor(
    private readonly realm: Pick<Realm, "ask">,
    readonly species: ReceivedSpecies,
    private readonly options: ExploreRequest,
  ) {
    realm.ask(BIRTH, 0, 0, JSON.stringify(species.setup));
    const replays = Number(options.bindings === undefined);
    this.marks = this.command(BIRTH, COMMAND.begin, replays) ?? MARK.unreadableState;
    if (this.marks & MARK.unreadableState) this.faults = MOST_FAULTS;
  }

  get isSpent(): boolean {
    return this.work > this.options.mostWork || this.hasTooManyFaults;
  }

  /** Faults are slow, and a few are enough to show. */
  get hasTooManyFaults(): boolean {
    return this.faults >= MOST_FAULTS;
  }

  /** An action from that state, or a birth, and then a call of each getter. Draws after `drawn` come from `salt`. */
  step(from: number, into: number, input: number, drawn: readonly number[], salt: number): Step {
    if (this.isSpent) return NOT_TAKEN;
    if (this.steps === this.options.hangAt) {
      this.faults = MOST_FAULTS;
      return { ...NOT_TAKEN, answer: FAULT };
    }
    this.work += this.options.bindings ? 1 : WORK_A_REPLAY;
    const method = from === UNBORN ? BIRTH : callIn(input).method;
    const result = this.command(method, COMMAND.step, from, into, input, salt, ...drawn);
    if (result === undefined) {
      [this.marks, this.faults] = [this.marks | MARK.unsound, MOST_FAULTS];
      return NOT_TAKEN;
    }
    const low = result % STATE_UNIT;
    const answer = (low & 15) - 4;
    this.faults += Number(answer === FAULT);
    return {
      answer,
      bitsRead: (low >> READ_SHIFT) & READ_BITS,
      draws: (low >> DRAWS_SHIFT) & MOST_COUNTED_DRAWS,
      uncontrolledRandom: (low & UNCONTROLLED_RANDOM) !== 0,
      next: (result - low) / STATE_UNIT - 1,
    };
  }

  /** Ends the search. The looks are by the guest's number of a state. */
  finish(): { marks: number; looks: readonly (Looks | undefined)[] } {
    const marks = this.marks | (this.command(MOVE, COMMAND.marks) ?? MARK.unsound);
    const looks = jsonFrom(this.realm.ask(MOVE, 0, this.steps++, COMMAND.looks));
    return { marks, looks: Array.isArray(looks) ? (looks as Looks[]) : [] };
  }

  private command(method: number, command: number, ...values: number[]): number | undefined {
    const result = this.realm.ask(method, 0, this.steps++, command, ...values);
    return Number.isSafeInteger(result) && (result as number) >= 0 ? (result as number) : undefined;
  }
}
