import type { GuestEnvironment } from "../../../../hosts/script/runner/realm";
import { Action, Color, Critter, Direction, Neighbor } from "../../api/critter";
import { NOT_A_CRITTER, NOT_EXPORTED, OTHER_EDITION } from "../../protocol/script-faults";

/*
 * Runs inside QuickJS, beside the student's code, and may import only the files of `GUEST`. The
 * numbers are those of view.ts, scenario.ts and trace.ts.
 */

/** The first letter of a string that `ask` returns. */
export const NEW_TEXT = "t";
export const WRONG_ANSWER = "w";
/** `toString` gave what it gave last time, which saves copying the text out again. */
export const SAME_TEXT = -5;
export const LONGEST_TEXT = 1000;

/** In the place of the constructor's boolean. */
export const NO_ARGUMENT = 2;

type Species = new (booleanArgument?: boolean) => Critter;

const NEIGHBORS = [Neighbor.WALL, Neighbor.EMPTY, Neighbor.SAME, Neighbor.OTHER];
const HEADINGS = [Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST];
const { stringify } = JSON;
const { HOP, LEFT, RIGHT, INFECT } = Action;
const [INFECT_COUNT, THREAT, NEIGHBOR_DIRECTION] = [0, 1, 2];

let edition = INFECT_COUNT;
let environment: GuestEnvironment;
let lastText: string | undefined;
const critters: (Critter | undefined)[] = [];

function extras(bits: number, of: number, method: string): number {
  // A view for all editions is negative.
  if (bits < 0) return of === INFECT_COUNT ? (bits >> 18) & 8191 : bits >> 10;
  if (edition !== of) throw new TypeError(`${OTHER_EDITION} ${method}()`);
  return bits >> 10;
}

// prettier-ignore
export class View {
  readonly #bits: number;

  constructor(bits: number) { this.#bits = bits; }

  getFront(): Neighbor { return NEIGHBORS[this.#bits & 3]; }
  getRight(): Neighbor { return NEIGHBORS[(this.#bits >> 2) & 3]; }
  getBack(): Neighbor { return NEIGHBORS[(this.#bits >> 4) & 3]; }
  getLeft(): Neighbor { return NEIGHBORS[(this.#bits >> 6) & 3]; }
  getDirection(): Direction { return HEADINGS[(this.#bits >> 8) & 3]; }
  getInfectCount(): number { return extras(this.#bits, INFECT_COUNT, "getInfectCount"); }
  frontThreat(): boolean { return this.#threat(0, "frontThreat"); }
  rightThreat(): boolean { return this.#threat(1, "rightThreat"); }
  backThreat(): boolean { return this.#threat(2, "backThreat"); }
  leftThreat(): boolean { return this.#threat(3, "leftThreat"); }
  getFrontDirection(): Direction { return this.#heading(0, "getFrontDirection"); }
  getRightDirection(): Direction { return this.#heading(1, "getRightDirection"); }
  getBackDirection(): Direction { return this.#heading(2, "getBackDirection"); }
  getLeftDirection(): Direction { return this.#heading(3, "getLeftDirection"); }

  #threat(side: number, method: string): boolean {
    const bits = this.#bits;
    if (bits >= 0) return ((extras(bits, THREAT, method) >> side) & 1) === 1;
    const facesIt = ((bits >> (10 + 2 * side)) & 3) === (((bits >> 8) + side + 2) & 3);
    return facesIt && NEIGHBORS[(bits >> (2 * side)) & 3] === Neighbor.OTHER;
  }

  #heading(side: number, method: string): Direction {
    return HEADINGS[(extras(this.#bits, NEIGHBOR_DIRECTION, method) >> (2 * side)) & 3];
  }
}

export function start(given: GuestEnvironment): void {
  environment = given;
  for (const constants of [Action, Neighbor, Direction]) Object.freeze(constants);
}

function wrong(answer: unknown, wanted: string): number | string {
  if (answer === null || answer === undefined) return answer === null ? -1 : -4;
  const kind = typeof answer;
  const plain = kind === "string" || kind === "number" || kind === "boolean";
  const shown = plain
    ? `the ${kind} ${(kind === "string" ? stringify(answer) : `${answer as number}`).slice(0, 40)}`
    : `a${kind === "object" ? "n" : ""} ${kind}`;
  return `${WRONG_ANSWER}${shown}, which is not ${wanted}`;
}

/** A birth's argument is the edition, then two bits: false, true, or no argument at all. */
export function create(argument: number): Critter | string {
  edition = argument >> 2;
  const species = environment.studentClass();
  if (typeof species !== "function") return WRONG_ANSWER + NOT_EXPORTED;
  if (!(species.prototype instanceof Critter)) return WRONG_ANSWER + NOT_A_CRITTER;
  const Type = species as Species;
  return (argument & 3) === NO_ARGUMENT ? new Type() : new Type((argument & 3) === 1);
}

/** -1 for anything that is not an action. */
export function actionNumber(action: unknown): number {
  if (action === HOP || action === LEFT) return action === HOP ? 0 : 1;
  return action === RIGHT ? 2 : action === INFECT ? 3 : -1;
}

function answer(method: number, slot: number, argument: number): number | string {
  if (method === 0) {
    critters[slot] = undefined;
    const born = create(argument);
    if (typeof born === "string") return born;
    critters[slot] = born;
    return 0;
  }
  const critter = critters[slot] as Critter;
  if (method === 1) {
    const action: unknown = critter.getMove(new View(argument));
    const number = actionNumber(action);
    return number < 0 ? wrong(action, "an Action") : number;
  }
  if (method === 2) {
    const color: unknown = critter.getColor();
    return color instanceof Color ? color.getRGB() & 0xffffff : wrong(color, "a Color");
  }
  const text: unknown = critter.toString();
  environment.done();
  if (typeof text !== "string") return wrong(text, "a string");
  if (text.length > LONGEST_TEXT) return `${WRONG_ANSWER}text of more than 1,000 characters`;
  return text === lastText ? SAME_TEXT : NEW_TEXT + (lastText = text);
}

export function ask(word: number, argument: number): number | string {
  try {
    const given = answer(word & 3, word >> 3, argument);
    environment.done();
    return given;
  } finally {
    if (word & 4) critters[word >> 3] = undefined;
  }
}
