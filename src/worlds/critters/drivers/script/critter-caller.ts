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
/** By question: the highest number that answers it. */
const HIGHEST = [0, 3, 0xffffff, -1];

/** The guest shares its realm with student code, so nothing that it says is taken on trust. */
function isPossible(given: number | string | ScriptFault, question: number): boolean {
  if (given instanceof ScriptFault) return true;
  if (typeof given === "string") {
    return given.length <= LONGEST_TEXT + 1 && (question === TEXT || !given.startsWith(NEW_TEXT));
  }
  if (given === NULL || given === UNDEFINED) return question !== BIRTH;
  if (given === SAME_TEXT) return question === TEXT;
  return Number.isInteger(given) && given >= 0 && given <= HIGHEST[question];
}

/** A student's script species over one scenario or world: the twin of CritterCaller.java. */
export class ScriptStudent implements Behavior {
  readonly takesBoolean: boolean;

  private readonly alive: boolean[] = [];
  private readonly answers: number[] = [];
  private readonly texts = new Map<string, number>();
  private readonly faults = new Map<number, ScriptFault>();
  private readonly faultCounts = [0, 0, 0, 0];
  private lastText = 0;
  private asked = 0;

  constructor(
    private readonly realm: Realm,
    private readonly species: Omit<HostedSpecies, "program">,
    private readonly edition: number,
    private readonly batch: number,
  ) {
    this.takesBoolean = species.takesBoolean;
  }

  born(slot: number, flag: boolean): void {
    this.ask(callWord(slot, BIRTH), Number(flag));
  }

  move(slot: number, view: number): number {
    return this.ask(callWord(slot, MOVE), view);
  }

  show(slot: number): void {
    this.ask(callWord(slot, COLOR), 0);
    this.ask(callWord(slot, TEXT), 0);
  }

  /** `word` is a scenario's: the critter, whether this is its last step, and the question. */
  ask(word: number, detail: number): number {
    const question = methodIn(word);
    const slot = critterIn(word);
    const skipped =
      this.species.uncalled & (1 << question) ||
      this.faultCounts[question] >= MOST_FAULTS ||
      (question !== BIRTH && !this.alive[slot]);
    const logged = (this.species.unlogged & (1 << question)) === 0;
    const birth = (this.edition << 2) | (this.takesBoolean ? detail & 1 : NO_ARGUMENT);
    const given = skipped
      ? SKIPPED
      : this.realm.ask(question, this.batch, this.asked, word, question === BIRTH ? birth : detail);
    const possible =
      skipped || (isPossible(given, question) && (given !== SAME_TEXT || this.texts.size > 0));
    const answer = this.numberOf(possible ? given : IMPOSSIBLE, question, logged);
    if (question === BIRTH) this.alive[slot] = answer === 0;
    if (logged) this.answers.push(answer);
    this.asked++;
    return answer;
  }

  /** Goes on in a later request, with the same critters and an empty log. */
  resume(): void {
    // The guest may yet say that a text is the same as the last one.
    const last = [...this.texts.keys()].at(this.lastText);
    this.texts.clear();
    if (last !== undefined) this.texts.set(last, 0);
    this.faults.clear();
    this.answers.length = this.lastText = this.asked = 0;
  }

  /** Ends its realm, unless it is to be resumed. */
  writeTo(reply: Writer, goesOn = false): void {
    reply.ints(this.answers).list([...this.texts.keys()], (text) => reply.text(text));
    reply.list([...this.faults], ([index, fault]) => fault.writeTo(reply.int(index)));
    reply.int(goesOn ? 0 : this.realm.close()).int(0);
  }

  private numberOf(
    given: number | string | ScriptFault,
    question: number,
    logged: boolean,
  ): number {
    if (typeof given === "number") return given === SAME_TEXT ? this.lastText : given;
    if (typeof given === "string" && given.startsWith(NEW_TEXT)) {
      const text = logged ? given.slice(1) : "";
      if (!this.texts.has(text)) this.texts.set(text, this.texts.size);
      return (this.lastText = this.texts.get(text) as number);
    }
    const recursed = given instanceof ScriptFault && given.kind === "recursion";
    this.faultCounts[question] += recursed ? FAULTS_A_RECURSION : 1;
    const fault =
      typeof given === "string" ? new ScriptFault("wrong-answer", given.slice(1)) : given;
    if (logged) this.faults.set(this.answers.length, fault);
    else if (!this.faults.has(-question)) this.faults.set(-question, fault);
    return FAULT;
  }
}
