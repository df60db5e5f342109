import type { Row } from "../../../grading/result";
import { failed, type Verdict } from "../../../grading/verdict";
import type { Bias } from "../../../verification/probabilities";
import { counted, listOf } from "../../../wording";
import { isAction, type Method, MOVE } from "../../api/methods";
import { birthInWords } from "../../api/signature";
import type { Family } from "../../family";
import { birthStep } from "../../protocol/scenario";
import { callIn } from "../../protocol/state-graph";
import type { CheckContext } from "../context";
import { methodInWords } from "./faults";
import { callInWords, callNoun, shortened } from "./table";

const PRECISION = 2e-6;
const LARGEST_WHOLE = 10_000;

export const COUNT_THE_VALUES = "Count how many values of its random number lead to each choice.";

/** The simplest "n times in N" for each chance. 48 in 100 is simpler than 12 in 25. */
export function oddsOf(chances: readonly number[]): string[] {
  const fits = (whole: number): boolean =>
    chances.every((chance) => Math.abs(chance - Math.round(chance * whole) / whole) < PRECISION);
  let whole = 2;
  while (whole <= LARGEST_WHOLE && !fits(whole)) whole++;
  const about = whole > LARGEST_WHOLE ? "about " : "";
  if (whole > 10) whole = about ? 100_000 : ([100, 1000, 10_000].find(fits) ?? whole);
  return chances.map(
    (chance) => `${about}${counted(Math.round(chance * whole), "time")} in ${counted(whole)}`,
  );
}

/** The calls that lead to a bias. The last row has the odds, in a column for each answer. */
export function biasRows(
  family: Family,
  { inputs }: Bias,
  odds: ReadonlyMap<string, string>,
): Row[] {
  const calls = inputs.map(callIn);
  if (calls.length === 0)
    return [{ cells: { after: "birth", ...Object.fromEntries(odds) }, wrong: true }];
  const start = family.views.ownStateIn(calls[0].view);
  const columns = family.wording.columnsFor(calls, [birthStep(0, 0, start)], false);
  const onlyMoves = calls.every(({ method }) => method === MOVE);
  const rows = calls.map((call, index) => {
    const last = index === calls.length - 1;
    const cells = {
      ...(onlyMoves && (calls.length > 1 || columns.length === 0) && { move: `${index + 1}` }),
      ...(!onlyMoves && { call: callInWords(family, call) }),
      ...Object.fromEntries(columns.map((one) => [one.head, one.cellOf(call)])),
      ...Object.fromEntries([...odds].map(([answer, words]) => [answer, last ? words : ""])),
    };
    return { cells, ...(last && { wrong: true as const }) };
  });
  return shortened(rows);
}

/** `names` are the answers of the bias, in words. */
export function explainBias(
  context: CheckContext,
  method: Method,
  bias: Bias,
  names: readonly string[],
): Verdict {
  const { species, signature, family } = context.plan;
  const { birth, inputs, chances, wanted } = bias;
  const answers = [...wanted.keys()];
  const tally = (some: readonly number[]): Map<string, string> =>
    new Map(oddsOf(some).map((words, index) => [names[answers[index]], words]));
  const inWords = (odds: Map<string, string>): string =>
    listOf([...odds].map((pair) => pair.join(" ")));
  const given = tally(answers.map((answer) => chances[answer]));
  const shares = [...wanted.values()];
  const should = shares.every((share) => Math.abs(share - shares[0]) < PRECISION * 10)
    ? "They should be equally likely."
    : `The odds should be ${inWords(tally(shares))}.`;
  const noun = callNoun(family);
  const age = inputs.length === 0 ? "at birth" : `after ${counted(inputs.length, noun)}`;
  const when = isAction(method) ? `on ${noun} ${counted(inputs.length)}` : age;
  const who =
    signature.parameters.length > 0 ? ` for ${birthInWords(species.name, signature, birth)}` : "";
  const seen = `${methodInWords(context.plan, method)} returns, ${when}${who}, ${inWords(given)}.`;
  return failed(`${seen} ${should}\n${COUNT_THE_VALUES}`, {
    diagnosis: "biased",
    at: context.placeOf(method),
    counterexample: biasRows(family, bias, given),
    evidence: { strength: "calculated" },
  });
}
