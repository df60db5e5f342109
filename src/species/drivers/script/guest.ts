import { Color } from "../../../color";
import type { GuestEnvironment } from "../../../hosts/script/runner/realm";
import { NOT_A_CRITTER, NOT_EXPORTED } from "../../protocol/script-faults";
import type { GuestApi, GuestSetup } from "./guest-api";

/*
 * Runs inside QuickJS, beside the student's code, and may import only the files of its `Guest`. The
 * numbers are those of methods.ts, scenario.ts and trace.ts.
 */

/** The first letter of a string that `ask` returns. */
export const NEW_TEXT = "t";
export const WRONG_ANSWER = "w";
/** `toString` gave what it gave last time, which saves copying the text out again. */
export const SAME_TEXT = -5;
export const LONGEST_TEXT = 1000;

/** In the place of a step's word: starts tracing, or asks for the details of the latest call. */
export const TRACE = -1;
const MOST_STATEMENTS = 200;
const MOST_ELEMENTS = 8;

export interface AnyCritter {
  getColor(): unknown;
  toString(): unknown;
}

export interface GuestMain {
  readonly start: (environment: GuestEnvironment) => void;
  readonly ask: (first: number | string, ...rest: number[]) => number | string;
}

const { stringify, parse } = JSON;

function wrong(answer: unknown, wanted: string): number | string {
  if (answer === null || answer === undefined) return answer === null ? -1 : -4;
  const kind = typeof answer;
  const plain = kind === "string" || kind === "number" || kind === "boolean";
  const shown = plain
    ? `the ${kind} ${(kind === "string" ? stringify(answer) : `${answer as number}`).slice(0, 40)}`
    : `a${kind === "object" ? "n" : ""} ${kind}`;
  return `${WRONG_ANSWER}${shown}, which is not ${wanted}`;
}

/** -1 for anything that does not answer the method. */
export function answerNumber({ answers }: GuestApi, method: number, answer: unknown): number {
  const values = answers[method];
  // Student code can replace `indexOf`.
  for (let number = 0; number < values.length; number++)
    if (values[number] === answer) return number;
  return values.length === 0 ? 0 : -1;
}

function argumentOf({ exports }: GuestApi, type: string, text: string): unknown {
  if (type === "boolean" || type === "int") return parse(text);
  if (type === "String") return text;
  if (type !== "Color") return (exports[type] as Record<string, unknown>)[text];
  const color = new Color(Number(text));
  return Object.values(Color).find((named) => color.equals(named)) ?? color;
}

/** Reads a `GuestSetup`. The function that it returns gives a new critter, or a wrong answer. */
export function creatorOf(
  api: GuestApi,
  environment: GuestEnvironment,
  { settings, types, argumentLists }: GuestSetup,
): (argumentList: number) => AnyCritter | string {
  api.configure(settings);
  const lists = argumentLists.map((list) =>
    list.map((text, at) => argumentOf(api, types[at], text)),
  );
  const { construct } = Reflect;
  return (argumentList) => {
    const species = environment.studentClass();
    if (typeof species !== "function") return WRONG_ANSWER + NOT_EXPORTED;
    const isCritter = species.prototype instanceof (api.exports.Critter as new () => object);
    if (!isCritter) return WRONG_ANSWER + NOT_A_CRITTER;
    const critter = construct(species, lists[argumentList]) as AnyCritter;
    api.born?.(critter);
    return critter;
  };
}

/** Undefined for a value that would tell the student nothing. CallDetails.java is its twin. */
function fieldText(api: GuestApi, value: unknown, opensLists = true): string | undefined {
  if (value instanceof Color)
    return `#${(value.getRGB() & 0xffffff).toString(16).padStart(6, "0")}`;
  if (typeof value === "string") {
    const isConstant = Object.values(api.exports).some(
      (one) => (one as Record<string, unknown>)[value] === value,
    );
    return isConstant ? value : `"${value.length > 40 ? `${value.slice(0, 40)}…` : value}"`;
  }
  if (value === null || value === undefined) return String(value);
  if (typeof value === "number" || typeof value === "boolean" || typeof value === "bigint")
    return String(value);
  if (!opensLists || !Array.isArray(value) || value.length > MOST_ELEMENTS) return undefined;
  const elements = value.map((one) => fieldText(api, one, false));
  return elements.includes(undefined) ? undefined : `[${elements.join(", ")}]`;
}

function fieldsOf(api: GuestApi, critter: object | undefined): string[][] {
  const members = critter ? [critter, critter.constructor] : [];
  return members.flatMap((holder) =>
    Object.entries(Object.getOwnPropertyDescriptors(holder)).flatMap(
      ([name, { value, enumerable }]) => {
        const isConstant =
          holder !== critter && (typeof value === "object" || name === name.toUpperCase());
        const text = enumerable && !isConstant ? fieldText(api, value) : undefined;
        return text === undefined ? [] : [[name, text]];
      },
    ),
  );
}

/** The `start` and `ask` of a world's main guest file. The first `ask` is given the setup. */
export function playingGuest(api: GuestApi): GuestMain {
  let environment: GuestEnvironment;
  let create: ReturnType<typeof creatorOf>;
  let lastText: string | undefined;
  let latest: AnyCritter | undefined;
  const critters: (AnyCritter | undefined)[] = [];
  const statements: number[] = [];

  function answer(method: number, slot: number, argument: number): number | string {
    if (method === 0) {
      latest = critters[slot] = undefined;
      const born = create(argument);
      if (typeof born === "string") return born;
      latest = critters[slot] = born;
      return 0;
    }
    const critter = (latest = critters[slot] as AnyCritter);
    if (method === 2) {
      const color = critter.getColor();
      return color instanceof Color ? color.getRGB() & 0xffffff : wrong(color, "a Color");
    }
    if (method !== 3) {
      const given = api.act(critter, method, argument);
      const number = answerNumber(api, method, given);
      return number < 0 ? wrong(given, api.answerTypes[method]) : number;
    }
    const text = critter.toString();
    environment.done();
    if (typeof text !== "string") return wrong(text, "a string");
    if (text.length > LONGEST_TEXT) return `${WRONG_ANSWER}text of more than 1,000 characters`;
    return text === lastText ? SAME_TEXT : NEW_TEXT + (lastText = text);
  }

  function details(): string {
    Reflect.set(globalThis, "graderTrace", (statement: number): void => {
      if (statements.push(statement) > MOST_STATEMENTS) statements.shift();
    });
    return (
      NEW_TEXT + stringify({ statements: statements.splice(0), fields: fieldsOf(api, latest) })
    );
  }

  return {
    start: (given) => void (environment = given),
    ask(word, argument?: number) {
      if (typeof word === "string" && argument !== undefined) {
        const critter = critters[argument];
        if (critter) api.tell?.(critter, word);
        return 0;
      }
      if (typeof word === "string") {
        create = creatorOf(api, environment, parse(word) as GuestSetup);
        lastText = undefined;
        return 0;
      }
      if (word === TRACE) return details();
      try {
        const given = answer(word & 15, word >> 5, argument ?? 0);
        environment.done();
        return given;
      } finally {
        if (word & 16) critters[word >> 5] = undefined;
      }
    },
  };
}
