import { distance } from "fastest-levenshtein";
import { total } from "../../verification/statistics";
import type { Shown } from "../api/methods";
import { SEE_THROUGH } from "../api/values";
import { shownAt, type Trace } from "../protocol/trace";
import type { Oracle } from "./oracle";

/* The share of its points that a wrong colour or text earns. docs/checks.md gives the rule. */

/** A look that fails must lose something. */
const MOST_CREDIT = 0.9;
const NEARLY = 0.5;

/** One call of a getter, and the same critter's call before it. */
interface Sighting {
  readonly allowed: readonly Shown[];
  readonly shown: Shown | undefined;
  readonly last?: Sighting;
}

export function withoutCaseOrSpaces(text: string): string {
  return text.toLowerCase().replace(/\s/g, "");
}

/** 1 for the same value, a half for a slip in spelling or a see-through colour, and otherwise 0. */
export function likeness(wanted: Shown, shown: Shown | undefined): number {
  if (wanted === shown) return 1;
  if (typeof wanted === "number") return shown === wanted + SEE_THROUGH ? NEARLY : 0;
  if (typeof shown !== "string") return 0;
  const [a, b] = [wanted, shown].map(withoutCaseOrSpaces);
  return distance(a, b) <= Math.floor(a.length / 3) ? NEARLY : 0;
}

/** Of the values that this one is a slip for, the nearest. "Fie" is near "fee", and nearer "fie". */
function meantBy(shown: Shown, values: readonly Shown[]): Shown | undefined {
  const apart = (value: Shown): number =>
    distance(withoutCaseOrSpaces(`${value}`), withoutCaseOrSpaces(`${shown}`));
  return values
    .filter((one) => likeness(one, shown) > 0)
    .sort((a, b) => apart(a) - apart(b))
    .at(0);
}

function sightingsIn(oracle: Oracle, trace: Trace): Sighting[] {
  const latest: Sighting[] = [];
  return [...(oracle.allowed?.(trace) ?? [])].map(([step, allowed]) => {
    const critter = trace.scenario.critterAt(step);
    return (latest[critter] = { allowed, shown: shownAt(trace, step), last: latest[critter] });
  });
}

function mean(numbers: readonly number[]): number {
  return numbers.length === 0 ? 0 : total(numbers) / numbers.length;
}

function mustChange({ allowed, last }: Sighting): boolean {
  return allowed.length === 1 && last?.allowed.length === 1 && last.allowed[0] !== allowed[0];
}

function hasChanged({ shown, last }: Sighting): boolean {
  return last !== undefined && last.shown !== shown;
}

/** The share of changes, made or due, that came when they should. */
function timingOf(sightings: readonly Sighting[]): number {
  const telling = sightings.filter((one) => hasChanged(one) || mustChange(one));
  return mean(
    telling.map((one) => +(hasChanged(one) && (mustChange(one) || one.allowed.length > 1))),
  );
}

/** The share of pairs "this value, and then that one" that the look has in common with the right one. */
function orderOf(
  sightings: readonly Sighting[],
  meant: (shown?: Shown) => Shown | undefined,
): number {
  if (!sightings.some(hasChanged)) return 0;
  if (sightings.some(({ allowed }) => allowed.length > 1)) return 1;
  const pairs = (valueOf: (one: Sighting) => Shown | undefined): Set<string> =>
    new Set(
      sightings
        .filter((one) => !one.last || valueOf(one.last) !== valueOf(one))
        .map((one) => JSON.stringify([one.last && valueOf(one.last), valueOf(one)])),
    );
  const [right, given] = [pairs(({ allowed }) => allowed[0]), pairs(({ shown }) => meant(shown))];
  return [...right].filter((pair) => given.has(pair)).length / new Set([...right, ...given]).size;
}

export function lookCredit(oracle: Oracle, traces: readonly Trace[], changes: boolean): number {
  const sightings = traces.flatMap((trace) => sightingsIn(oracle, trace));
  const wanted = new Set(sightings.flatMap(({ allowed }) => allowed));
  const given = new Set(sightings.flatMap(({ shown }) => shown ?? []));
  const [missed, extra] = [
    [...wanted].filter((one) => !given.has(one)),
    [...given].filter((one) => !wanted.has(one)),
  ];
  const slips = new Map(extra.slice(0, 100).map((shown) => [shown, meantBy(shown, missed)]));
  const nearlyGiven = new Set([...slips.values()].filter((one) => one !== undefined)).size;
  const values =
    (wanted.size - missed.length + NEARLY * nearlyGiven) / Math.max(1, wanted.size, given.size);
  const meant = (shown?: Shown): Shown | undefined =>
    shown === undefined ? shown : (slips.get(shown) ?? shown);
  const rightWhenWanted = (): number =>
    mean(
      sightings.map(({ allowed, shown }) =>
        Math.max(...allowed.map((one) => likeness(one, shown))),
      ),
    );
  const shares = changes ? [orderOf(sightings, meant), timingOf(sightings)] : [rightWhenWanted()];
  return Math.min(MOST_CREDIT, mean([values, ...shares]));
}
