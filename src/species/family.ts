import type { Chance } from "../chance";
import type { Picture } from "../grading/result";
import type { Fault } from "../hosts/fault";
import type { Specification } from "../verification/specification";
import type { ActionMethod, Method, MethodDescription } from "./api/methods";
import type { Enums } from "./api/signature";
import type { OwnStateRule, Step } from "./protocol/scenario";

/*
 * All that this folder knows of a world. A view is everything that a critter can read during one
 * call, packed in one number by the world. Its own state is the part of a view that follows from the
 * critter's past, and its surroundings are the rest.
 */

/** The views that a search tells apart. A state of the search is an own state. */
export interface ViewSpecification extends Specification {
  /** The highest infect count that it covers, or Infinity if the count is never read. */
  readonly topCount: number;
}

export interface Views extends OwnStateRule {
  /** The bits of a view that each method of the API reads. */
  readonly masks: readonly number[];
  ownStateIn(view: number): number;
  surroundingsIn(view: number): number;
  anyOwnState(chance: Chance): number;
  anySurroundings(chance: Chance, method: ActionMethod): number;
  /** The plainest surroundings of each kind that matters most to this method. */
  plainSurroundings(method: ActionMethod): readonly number[];
  /** For code that reads these bits. A free species is spared views that no usual world shows. */
  specificationFor(bitsRead: number, isFree: boolean): ViewSpecification;
  /** The nearest view that exploring tries, for code that reads these bits. */
  nearestExplored(view: number, bitsRead: number): number;
}

/** Changes to every step of a counterexample. Each is kept if the fault is still there after it. */
export interface Simplifications {
  /** Leaves only what matters most. It is tried before any step is taken out. */
  readonly first: (step: Step) => Step;
  readonly last: readonly ((step: Step) => Step)[];
  /** Gives each critter another own state at birth, to find out whether that matters. */
  readonly otherStart?: (step: Step) => Step;
  /** Puts back the steps that a life cannot do without. Every candidate goes through it. */
  readonly repaired?: (steps: readonly Step[]) => Step[];
  /** Adds, as steps, the calls that the drivers would make unasked, so that the table shows them. */
  readonly spelledOut?: (steps: readonly Step[]) => Step[];
}

export interface Call {
  readonly method: ActionMethod;
  readonly view: number;
}

export interface Column {
  readonly head: string;
  cellOf(call: Call): string;
}

export interface Circumstance {
  /** "with a wall in front" */
  readonly words: string;
  holdsFor(call: Call): boolean;
}

export interface Diagnosis {
  readonly diagnosis: string;
  readonly words: string;
}

export interface Wording {
  /** What a proof is about: "every sequence of views". */
  readonly inputNoun: string;
  /** The views that a free species is spared, as in "every sequence of views without …". */
  readonly spared?: string;
  readonly circumstances: readonly Circumstance[];
  /** The columns of a table of these steps. With `showsStart`, the own state at birth matters. */
  columnsFor(calls: readonly Call[], steps: readonly Step[], showsStart: boolean): Column[];
  /** What a call meant for the critter, as in "only after an infection". */
  eventOf(call: Call, answer: number): string | undefined;
  /** The argument of a call, as in `fight("%")`. */
  argumentOf?(call: Call): string;
  pictureOf?(call: Call, species: string): Picture | undefined;
  hintFor?(fault: Fault): Diagnosis | undefined;
}

/** One family of critters, such as those that hop and infect, under one edition of its rules. */
export interface Family {
  readonly methods: readonly MethodDescription[];
  /** The classes that a species may extend. */
  readonly bases: readonly string[];
  readonly enums: Enums;
  readonly hasInfectCount: boolean;
  /** Sent to the world's drivers with each request. */
  readonly driverSettings: readonly string[];
  readonly views: Views;
  readonly simplifications: Simplifications;
  readonly wording: Wording;
}

export function methodsOf({ methods }: Family): Method[] {
  return [...methods.keys()] as Method[];
}

export function actionMethodsOf({ methods }: Family): ActionMethod[] {
  return methods.flatMap(({ answers, onlyInWorlds }, method) =>
    answers && !onlyInWorlds ? [method as ActionMethod] : [],
  );
}
