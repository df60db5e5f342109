import type { Writer } from "../../../hosts/process/wire";
import { type Realm, ScriptFault } from "../../../hosts/script/runner/realm";
import { BIRTH, COLOR, type MethodDescription, TEXT } from "../../api/methods";
import { critterIn, methodIn } from "../../protocol/scenario";
import {
  FAULT,
  FAULTS_A_RECURSION,
  MOST_FAULTS,
  NULL,
  SKIPPED,
  UNDEFINED,
} from "../../protocol/trace";
import type { CallDetails } from "../../remote/requests";
import { LONGEST_TEXT, NEW_TEXT, SAME_TEXT, TRACE } from "./guest";
import type { GuestSetup } from "./guest-api";

type Given = number | string | ScriptFault;

export interface ReceivedSpecies {
  readonly methods: readonly MethodDescription[];
  readonly setup: GuestSetup;
  readonly unlogged: number;
}

const IMPOSSIBLE = new ScriptFault("wrong-answer", "something that the simulator cannot use");

/** The guest shares its realm with student code, so nothing that it says is taken on trust. */
function isPossible(given: Given, method: number, { methods }: ReceivedSpecies): boolean {
  if (given instanceof ScriptFault) return true;
  if (typeof given === "string") {
    return given.length <= LONGEST_TEXT + 1 && (method === TEXT || !given.startsWith(NEW_TEXT));
  }
  if (given === NULL || given === UNDEFINED) return method !== BIRTH;
  if (given === SAME_TEXT) return method === TEXT;
  const count =
    method === COLOR ? 2 ** 24 : (methods[method].answers?.length ?? Number(method === BIRTH));
  return Number.isInteger(given) && given >= 0 && given < count;
}

/** What the guest has sent as JSON, or undefined if student code has spoiled it. */
export function jsonFrom(given: Given): unknown {
  try {
    return typeof given === "string" ? JSON.parse(given.slice(1)) : undefined;
  } catch {
    return undefined;
  }
}

/** A student's script species over one scenario or world: the twin of CritterCaller.java. */
export class CritterCaller {
  private readonly alive: boolean[] = [];
  private readonly answers: number[] = [];
  private readonly texts = new Map<string, number>();
  private readonly faults = new Map<number, ScriptFault>();
  private readonly faultCounts: number[];
  /** What the latest call of `toString` that succeeded returned. */
  latestText = "";
  private lastText = 0;
  private calls = 0;

  constructor(
    private readonly realm: Pick<Realm, "ask" | "close">,
    private readonly species: ReceivedSpecies,
    private readonly batch: number,
  ) {
    this.faultCounts = species.methods.map(() => 0);
    realm.ask(BIRTH, batch, 0, JSON.stringify(species.setup));
  }

  get argumentLists(): number {
    return this.species.setup.argumentLists.length;
  }

  /** What the latest call of instrumented code did. The first use starts the tracing. */
  details(): CallDetails {
    const given = jsonFrom(this.realm.ask(BIRTH, this.batch, this.calls, TRACE)) as
      Partial<Record<string, unknown>> | null | undefined;
    const [statements, fields] = [given?.statements, given?.fields].map((one): unknown[] =>
      Array.isArray(one) ? one : [],
    );
    return {
      statements: statements.map(Number),
      fields: fields.filter(Array.isArray).map(([name, value]) => [String(name), String(value)]),
    };
  }

  /** `word` is a scenario's: the critter, whether this is its last step, and the method. */
  call(word: number, argument: number): number {
    const method = methodIn(word);
    const slot = critterIn(word);
    const skipped =
      this.species.setup.uncalled & (1 << method) ||
      this.faultCounts[method] >= MOST_FAULTS ||
      (method !== BIRTH && !this.alive[slot]);
    const logged = (this.species.unlogged & (1 << method)) === 0;
    const given = skipped
      ? SKIPPED
      : this.realm.ask(method, this.batch, this.calls, word, argument);
    const possible =
      skipped ||
      (isPossible(given, method, this.species) && (given !== SAME_TEXT || this.texts.size > 0));
    const answer = this.numberOf(possible ? given : IMPOSSIBLE, method, logged);
    if (method === BIRTH) this.alive[slot] = answer === 0;
    if (logged) this.answers.push(answer);
    this.calls++;
    return answer;
  }

  /** For the world's `GuestApi.tell`. */
  tell(slot: number, message: string): void {
    this.realm.ask(TEXT, this.batch, this.calls, message, slot);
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
      this.latestText = given.slice(1);
      const text = logged ? this.latestText : "";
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
