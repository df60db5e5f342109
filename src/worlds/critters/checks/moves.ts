import { passed, type Verdict } from "../../../grading/verdict";
import { inSimulatorOrder } from "../generation/look-scenarios";
import { MOVE, type Scenario, scenarioOf, stepsOf } from "../protocol/scenario";
import { SKIPPED, type Trace } from "../protocol/trace";
import { type Described, isDescribed } from "../model/description";
import { moveMutants } from "../model/move-mutants";
import { compileRules } from "../model/rule-table";
import type { Diagnosis, Inquiry } from "./inquiry";
import { everyMove, firstMismatches, type Oracle, moveOracle, type Mismatch } from "./oracle";

/** The distinct answers to moves. Every fault is one answer. */
export function answersGiven(traces: readonly Trace[]): Set<number> {
  const given = new Set<number>();
  for (const { scenario, answers } of traces) {
    for (let step = 0, last = SKIPPED; step < answers.length; step++) {
      if ((scenario.words[2 * step] & 3) === MOVE && answers[step] !== last)
        given.add((last = answers[step]));
    }
  }
  given.delete(SKIPPED);
  return given;
}

/** The share of the description's rules that the critter follows every time that they apply. */
function creditOf(species: Described, traces: readonly Trace[]): number {
  if ([...answersGiven(traces)].filter((answer) => answer >= 0).length < 2) return 0;
  const ruleTable = compileRules(species.moves);
  const followed = species.moves.map((): boolean | undefined => undefined);
  for (const trace of traces) {
    everyMove(trace, ruleTable, (_, right, rule) => {
      if (rule < followed.length) followed[rule] = right && (followed[rule] ?? true);
    });
  }
  const reachable = new Set(ruleTable.table.filter((rule) => rule < followed.length)).size;
  // A fault where no rule applies must still cost something.
  return Math.min(followed.filter(Boolean).length, reachable - 1) / reachable;
}

function diagnose(
  inquiry: Inquiry,
  species: Described,
  traces: readonly Trace[],
): Diagnosis | undefined {
  const mistake = moveMutants(species, inquiry.plan.edition).find(({ rules, patternFault }) =>
    traces.every((trace) =>
      everyMove(trace, compileRules(rules), (_, right) => right, patternFault),
    ),
  );
  return mistake && { diagnosis: mistake.id, words: `Your ${species.name} ${mistake.words}` };
}

function isQuiet({ asks }: Scenario): boolean {
  return asks < 1 << (MOVE + 1);
}

/** The wrong moves that are made both with no getter calls and with the simulator's own. */
async function ownFaults(
  inquiry: Inquiry,
  judge: Oracle,
  mismatches: readonly Mismatch[],
): Promise<Mismatch[]> {
  const inOrder = inquiry.tracesOf(inquiry.plan.looks.inOrder);
  const quiet = mismatches.filter(({ trace }) => isQuiet(trace.scenario));
  const replayed = async (
    some: readonly Mismatch[],
    change: typeof inSimulatorOrder,
  ): Promise<Mismatch[]> => {
    const scenarios = some.map(({ trace: { scenario }, step }) =>
      // Getters that draw shift the stream, so a fault that needs bad luck may come much later.
      scenarioOf(
        scenario.seed,
        change(stepsOf(scenario, Math.min(scenario.words.length / 2, 2 * step + 2000))),
      ),
    );
    return firstMismatches(judge, await inquiry.underTest.play(scenarios));
  };
  if (quiet.length === 0)
    return replayed(mismatches, (steps) => steps.filter(({ ask }) => ask <= MOVE));
  if (mismatches.some(({ trace }) => inOrder.includes(trace))) return quiet;
  return (await replayed(quiet, inSimulatorOrder)).length > 0 ? quiet : [];
}

export async function judgeMoves(inquiry: Inquiry): Promise<Verdict> {
  const { species } = inquiry.plan;
  const stop = inquiry.stops.get(MOVE);
  if (stop) return inquiry.stopVerdict(stop);
  const judge = moveOracle(species);
  const mismatches = firstMismatches(judge, inquiry.all);
  if (mismatches.length === 0) return passed();
  if (!isDescribed(species)) return inquiry.failure(judge, mismatches);

  const own = await ownFaults(inquiry, judge, mismatches);
  if (own.length === 0) {
    inquiry.unsteady.push({ judge, mismatches });
    return passed();
  }
  const quiet = [
    ...own.map(({ trace }) => trace),
    ...inquiry.all.filter((t) => isQuiet(t.scenario)),
  ];
  const missing =
    answersGiven(quiet).size === 1 ? inquiry.methodSourceOf(MOVE)?.missing : undefined;
  const verdict = await inquiry.failure(
    judge,
    own,
    () => missing ?? diagnose(inquiry, species, quiet),
  );
  return { ...verdict, credit: creditOf(species, quiet) };
}
