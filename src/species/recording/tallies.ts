import { BIRTH, type Method, type Shown } from "../api/methods";
import { birthInWords } from "../api/signature";
import type { Target } from "../plan/scenario-builder";
import type { BirthStep } from "../protocol/scenario";
import { shownAt, type Trace } from "../protocol/trace";
import { circumstancesOf } from "./circumstances";
import type { Expected } from "./follow";

/*
 * Counts a student's random answers, apart for each circumstance. Every circumstance is known before
 * the draw, so a fair critter is fair in each.
 */

export interface Draw {
  readonly odds: NonNullable<Expected>;
  readonly shown: Shown;
  /** What this method answered last, whether or not that was a draw. */
  readonly last?: Shown;
  /** The same critter's draw before this one. */
  readonly previous?: Draw;
  /** Each is a phrase such as "with a wall in front". */
  readonly circumstances: readonly string[];
}

export interface Tally {
  readonly when: string;
  /** The diagnosis that uneven counts suggest. */
  readonly kind: "biased" | "first-not-random" | "not-independent" | "not-random";
  readonly values: readonly Shown[];
  readonly weights: readonly number[];
  readonly counts: number[];
  /** The tallies of some of the same draws: by circumstance, and by one more earlier draw. */
  readonly byCircumstance: Map<string, Tally>;
  readonly byEarlierDraw: Map<Shown, Tally>;
}

/** How many earlier draws are tested for a bearing on the next. */
const MEMORY = 3;
const AT_FIRST = "at its first choice";

export function drawsIn(
  { species, signature, family }: Target,
  method: Method,
  trace: Trace,
  expected: readonly Expected[],
): Draw[] {
  const { scenario, views } = trace;
  const births = signature.argumentLists.map((_, list) => ({
    words:
      signature.parameters.length > 0 ? [`for ${birthInWords(species.name, signature, list)}`] : [],
    byView: new Map<number, string[]>(),
  }));
  const lives: { birth: (typeof births)[number]; last?: Shown; previous?: Draw }[] = scenario
    .callsOf(BIRTH)
    .map((step) => ({ birth: births[(scenario.stepAt(step) as BirthStep).argumentList] }));
  const draws: Draw[] = [];
  for (const step of scenario.callsOf(method)) {
    const life = lives[scenario.critterAt(step)];
    const { birth, last, previous } = life;
    const odds = expected[step];
    const shown = (life.last = shownAt(trace, step));
    if (odds === undefined || odds.size < 2 || shown === undefined || !odds.has(shown)) continue;
    let circumstances = birth.byView.get(views[step]);
    if (circumstances === undefined) {
      circumstances = [...circumstancesOf(family, method, views[step]), ...birth.words];
      birth.byView.set(views[step], circumstances);
    }
    draws.push((life.previous = { odds, shown, last, previous, circumstances }));
  }
  return draws;
}

/**
 * In the order of their first draws. With `neverRepeats`, a choice among three or more values is
 * among all but the last.
 */
export function talliesOf(
  draws: readonly Draw[],
  neverRepeats: boolean,
  inWords: (value: Shown) => string,
): Tally[] {
  const tallies: Tally[] = [];
  const open = <Key>(
    among: Map<Key, Tally>,
    key: Key,
    { values, weights }: Pick<Tally, "values" | "weights">,
    when: string,
    kind: Tally["kind"],
  ): Tally => {
    const counts = values.map(() => 0);
    const parts = { byCircumstance: new Map(), byEarlierDraw: new Map() };
    const tally = { when, kind, values, weights, counts, ...parts };
    among.set(key, tally);
    tallies.push(tally);
    return tally;
  };
  // Many states of the model have the same odds, and their draws are counted together.
  const byOdds = new Map<string, Map<Shown | undefined, Tally>>();
  const byState = new Map<Draw["odds"], Map<Shown | undefined, Tally>>();
  const wholeOf = ({ odds, last }: Draw): Tally => {
    let wholes = byState.get(odds);
    if (wholes === undefined) {
      const key = [...odds].map(([value, { chance }]) => `${value}:${chance.toFixed(4)}`).join();
      wholes = byOdds.get(key) ?? new Map<Shown | undefined, Tally>();
      byOdds.set(key, wholes);
      byState.set(odds, wholes);
    }
    const leftOut = neverRepeats && odds.size > 2 ? last : undefined;
    const known = wholes.get(leftOut);
    if (known) return known;
    const values = [...odds.keys()].filter((value) => value !== leftOut);
    const weights = values.map((value) => odds.get(value)?.chance ?? 0);
    return open(wholes, leftOut, { values, weights }, "", "biased");
  };
  const historyOf = (draw: Draw | undefined, count: number): string[] =>
    draw && count > 0 ? [...historyOf(draw.previous, count - 1), inWords(draw.shown)] : [];

  for (const draw of draws) {
    const whole = wholeOf(draw);
    const { byCircumstance } = whole;
    const outcome = whole.values.indexOf(draw.shown);
    whole.counts[outcome]++;
    if (!draw.previous) {
      const first =
        byCircumstance.get(AT_FIRST) ??
        open(byCircumstance, AT_FIRST, whole, AT_FIRST, "first-not-random");
      first.counts[outcome]++;
    }
    let [part, earlier] = [whole, draw.previous];
    for (let back = 1; earlier && back <= MEMORY; back++, earlier = earlier.previous) {
      part =
        part.byEarlierDraw.get(earlier.shown) ??
        open(
          part.byEarlierDraw,
          earlier.shown,
          whole,
          `having last chosen ${historyOf(draw.previous, back).join(" then ")}`,
          "not-independent",
        );
      part.counts[outcome]++;
    }
    for (const when of draw.circumstances) {
      const some =
        byCircumstance.get(when) ?? open(byCircumstance, when, whole, when, "not-random");
      some.counts[outcome]++;
    }
  }
  return tallies;
}
