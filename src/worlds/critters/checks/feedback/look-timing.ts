import type { Getter, Shown } from "../../../../species/api/methods";
import { shownInWords } from "../../../../species/api/values";
import type { Diagnosis } from "../../../../species/family";
import type { Trace } from "../../../../species/protocol/trace";
import { counted } from "../../../../wording";
import type { Look } from "../../model/description";
import { NEVER_CHANGES } from "../../model/look-mutants";
import { everyLook } from "../oracles/look-oracle";

/* Diagnoses of a colour or text that has the right values, and changes at the wrong moves. */

/** A value, and the number of moves that the critter had made when it began to show it. */
interface Run {
  readonly value: Shown | undefined;
  readonly from: number;
}

/** The runs of each critter's life. */
function livesIn(traces: readonly Trace[], getter: Getter): Run[][] {
  return traces.flatMap((trace) => {
    const lives: Run[][] = [];
    everyLook(trace, getter, (step, { moves }, value) => {
      const runs = (lives[trace.scenario.critterAt(step)] ??= []);
      if (runs.length === 0 || runs[runs.length - 1].value !== value)
        runs.push({ value, from: moves });
    });
    return lives;
  });
}

/** Of every run but the last, which has not ended. */
function lengthsOf(runs: readonly Run[]): number[] {
  return runs.slice(1).map(({ from }, before) => from - runs[before].from);
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

function lasting(what: string, length: number, every: number, when = ""): Diagnosis {
  return {
    diagnosis: length > every ? "pattern-too-long" : "pattern-too-short",
    words: `${what} lasts ${counted(length, "move")}${when}, and should last ${every}.`,
  };
}

/** For a cycle whose values come in the right order, and at the same moves in every life. */
export function diagnoseCycleTiming(
  subject: string,
  getter: Getter,
  { values, every }: Extract<Look, { kind: "cycle" }>,
  traces: readonly Trace[],
): Diagnosis | undefined {
  const lives = livesIn(traces, getter);
  const longest = lives.reduce((a, b) => (b.length > a.length ? b : a), []);
  const isAlike = lives.every((runs) =>
    runs.every(({ value, from }, at) => value === longest[at].value && from === longest[at].from),
  );
  if (!isAlike || !longest.every(({ value }) => values.includes(value as Shown))) return undefined;
  if (longest.length === 1)
    return { diagnosis: "never-changes", words: `${subject} ${NEVER_CHANGES}` };
  const lengths = lengthsOf(longest);
  const wrong = lengths.findIndex((length) => length !== every);
  if (wrong < 0 || longest.some(({ value }, at) => value !== values[at % values.length]))
    return undefined;
  if (lengths.length >= values.length && new Set(lengths).size === 1)
    return lasting(subject, lengths[0], every);
  const { value, from } = longest[wrong];
  const what = `${subject} comes in the right order, but ${shownInWords(value as Shown)}`;
  return lasting(
    what,
    lengths[wrong],
    every,
    from === 0 ? " from birth" : ` from move ${counted(from)}`,
  );
}

/** With fewer changes than this, their common divisor may be chance. */
const CHANGES_FOR_A_PERIOD = 40;

/** For a random look. It may draw the same value again, so a run can span several choices. */
export function diagnoseRandomTiming(
  subject: string,
  getter: Getter,
  every: number,
  traces: readonly Trace[],
): Diagnosis | undefined {
  const lives = livesIn(traces, getter).map(lengthsOf);
  const lengths = lives.flat();
  if (lengths.length === 0) return undefined;
  const span = every === Infinity ? "for life" : `for ${counted(every, "move")}`;
  if (every < Infinity && lives.every(({ length }) => length <= 1)) {
    const words = `${subject} changes only once in its life. Each choice should last ${span}, again and again.`;
    return { diagnosis: "changes-once", words };
  }
  const period = lengths.reduce(greatestDivisor);
  const isRegular =
    period > 1 || lengths.filter((length) => length === 1).length > lengths.length / 2;
  if (every < Infinity && period !== every && isRegular && lengths.length >= CHANGES_FOR_A_PERIOD)
    return lasting(subject, period, every);
  const should = `Each choice, the one at birth included, should last ${span}.`;
  return lengths.some((length) => length < every)
    ? { diagnosis: "changes-too-soon", words: `${subject} changes too soon. ${should}` }
    : {
        diagnosis: "changes-at-wrong-time",
        words: `${subject} changes at the wrong moves. ${should}`,
      };
}
