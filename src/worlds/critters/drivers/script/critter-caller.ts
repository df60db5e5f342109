import type { Writer } from "../../../../hosts/process/wire";
import { type Realm, ScriptFault } from "../../../../hosts/script/runner/realm";
import type { Behavior } from "../../engine/simulator";
import { BIRTH, callWord, COLOR, critterIn, methodIn, MOVE, TEXT } from "../../protocol/scenario";
import {
  FAULT,
  FAULTS_A_RECURSION,
  MOST_FAULTS,
  NULL,
  SKIPPED,
  UNDEFINED,
} from "../../protocol/trace";
import type { HostedSpecies } from "../../remote/requests";
import { LONGEST_TEXT, NEW_TEXT, NO_ARGUMENT, SAME_TEXT } from "./guest";

const IMPOSSIBLE = new ScriptFault("wrong-answer", "something that the simulator cannot use");
/** By method: the highest number that answers it. */
const HIGHEST = [0, 3, 0xffffff, -1];

/** The guest shares its realm with student code, so nothing that it says is taken on trust. */
function isPossible(given: number | string | ScriptFault, method: number): boolean {
  if (given instanceof ScriptFault) return true;
  if (typeof given === "string") {
    return given.length <= LONGEST_TEXT + 1 && (method === TEXT || !given.startsWith(NEW_TEXT));
  }
  if (given === NULL || given === UNDEFINED) return method !== BIRTH;
  if (given === SAME_TEXT) return method === TEXT;
  return Number.isInteger(given) && given >= 0 && given <= HIGHEST[method];
}

/** A student's script species over one scenario or world: the twin of CritterCaller.java. */
export class CritterCaller implements Behavior {
  readonly takesBoolean: boolean;

  private readonly alive: boolean[] = [];
  private readonly answers: number[] = [];
  private readonly texts = new Map<string, number>();
  private readonly faults = new Map<number, ScriptFault>();
  private readonly faultCounts = [0, 0, 0, 0];
  private lastText = 0;
  private calls = 0;

  constructor(
    private readonly realm: Realm,
    private readonly species: Omit<HostedSpecies, "program">,
    private readonly edition: number,
    private readonly batch: number,
  ) {
    this.takesBoolean = species.takesBoolean;
  }

  born(slot: number, booleanArgument: boolean): void {
    this.call(callWord(slot, BIRTH), Number(booleanArgument));
  }

  move(slot: number, view: number): number {
    return this.call(callWord(slot, MOVE), view);
  }

  show(slot: number): void {
    this.call(callWord(slot, COLOR), 0);
    this.call(callWord(slot, TEXT), 0);
  }

  /** `word` is a scenario's: the critter, whether this is its last step, and the method. */
  call(word: number, argument: number): number {
    const method = methodIn(word);
    const slot = critterIn(word);
    const skipped =
      this.species.uncalled & (1 << method) ||
      this.faultCounts[method] >= MOST_FAULTS ||
      (method !== BIRTH && !this.alive[slot]);
    const logged = (this.species.unlogged & (1 << method)) === 0;
    const birth = (this.edition << 2) | (this.takesBoolean ? argument & 1 : NO_ARGUMENT);
    const given = skipped
      ? SKIPPED
      : this.realm.ask(method, this.batch, this.calls, word, method === BIRTH ? birth : argument);
    const possible =
      skipped || (isPossible(given, method) && (given !== SAME_TEXT || this.texts.size > 0));
    const answer = this.numberOf(possible ? given : IMPOSSIBLE, method, logged);
    if (method === BIRTH) this.alive[slot] = answer === 0;
    if (logged) this.answers.push(answer);
    this.calls++;
    return answer;
  }

  /** Goes on in a later request, with the same critters and an empty log. */
  resume(): void {
    // The guest may yet say that a text is the same as the last one.
    const last = [...this.texts.keys()].at(this.lastText);
    this.texts.clear();
    if (last !== undefined) this.texts.set(last, 0);
    this.faults.clear();
    this.answers.length = this.lastText = this.calls = 0;
  }

  /** Ends its realm, unless it is to be resumed. */
  writeTo(reply: Writer, goesOn = false): void {
    reply.ints(this.answers).list([...this.texts.keys()], (text) => reply.text(text));
    reply.list([...this.faults], ([index, fault]) => fault.writeTo(reply.int(index)));
    const { draws = 0, clockReads = 0 } = goesOn ? {} : this.realm.close();
    reply.int(draws).int(0).int(clockReads);
  }

  private numberOf(given: number | string | ScriptFault, method: number, logged: boolean): number {
    if (typeof given === "number") return given === SAME_TEXT ? this.lastText : given;
    if (typeof given === "string" && given.startsWith(NEW_TEXT)) {
      const text = logged ? given.slice(1) : "";
      if (!this.texts.has(text)) this.texts.set(text, this.texts.size);
      return (this.lastText = this.texts.get(text) as number);
    }
    const recursed = given instanceof ScriptFault && given.kind === "recursion";
    this.faultCounts[method] += recursed ? FAULTS_A_RECURSION : 1;
    const fault =
      typeof given === "string" ? new ScriptFault("wrong-answer", given.slice(1)) : given;
    if (logged) this.faults.set(this.answers.length, fault);
    else if (!this.faults.has(-method)) this.faults.set(-method, fault);
    return FAULT;
  }
}
