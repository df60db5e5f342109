import { chargedUnder, failed, passed, type Verdict } from "../../../grading/verdict";
import { counted } from "../../../wording";
import { inSimulatorOrder } from "../generation/look-scenarios";
import { COLOR, CRITTER_SHIFT, MOVE, scenarioOf, stepsOf, TEXT } from "../protocol/scenario";
import { SKIPPED, type Trace, usedChance } from "../protocol/trace";
import type { Described, Shown } from "../model/description";
import { compileRules } from "../model/rule-table";
import type { Inquiry } from "./inquiry";
import { answerInWords, METHODS } from "./oracle";
import { changesWithMoves, everyLook, periodOf } from "./look-oracle";
import { lookOf } from "./looks";
import { isUneven, SIDE_BAR } from "./odds";
import { drawsOf } from "./unfairness";

const ADVICE =
  "The display calls getColor() and toString() as often or as seldom as it likes, so they must " +
  "change nothing. Only getMove() may change the critter.";

/** Every answer to one kind of question, by critter and by the number of moves before it. */
function answersByAge(trace: Trace, ask: number): Map<string, Set<string>> {
  const { scenario, answers } = trace;
  const ages = new Int32Array(scenario.critters);
  const found = new Map<string, Set<string>>();
  answers.forEach((answer, step) => {
    const word = scenario.words[2 * step];
    const critter = word >> CRITTER_SHIFT;
    if ((word & 3) === ask && answer !== SKIPPED) {
      const key = `${ages[critter]} ${critter}`;
      found.set(key, (found.get(key) ?? new Set<string>()).add(answerInWords(trace, step)));
    }
    ages[critter] += Number((word & 3) === MOVE);
  });
  return found;
}

/**
 * Where the answers are wrong anyway, there is nothing right to hold them to. So they are held to
 * each other: the same life, asked in two ways, must give the same answers.
 */
function disagreement(inquiry: Inquiry, ask: number): Verdict | undefined {
  const { looks, species } = inquiry.plan;
  for (const [index, twins] of looks.otherwise.entries()) {
    const usual = inquiry.traceOf(looks.inOrder[index]);
    for (const twin of inquiry.tracesOf(twins)) {
      const expected = answersByAge(usual, ask);
      if (usual.faults.size + twin.faults.size > 0) continue;
      const comparable = !usedChance(usual) && !usedChance(twin);
      for (const [key, given] of answersByAge(twin, ask)) {
        const [first, second] = new Set([
          ...(comparable ? (expected.get(key) ?? []) : []),
          ...given,
        ]);
        if (second === undefined) continue;
        const message =
          `After the same ${counted(parseInt(key), "move")}, your ${species.name}'s ${METHODS[ask]}() ` +
          `returned ${first} or ${second}, depending on how often it was asked how it looks.`;
        return failed(`${message}\n${ADVICE}`, {
          diagnosis: "getter-changes-state",
          at: inquiry.placeOf(ask),
        });
      }
    }
  }
  return undefined;
}

/**
 * A random look is right whichever value it has, so one that misses its change when nobody asks
 * shows only by staying the same too often.
 */
function staleness(inquiry: Inquiry, ask: number): Verdict | undefined {
  const look = lookOf(inquiry, ask);
  if (look?.kind !== "oneOf" || look.every === Infinity || inquiry.charged.has(ask)) return;
  if (inquiry.neverOverrides(MOVE)) return;
  const size = look.values.length;
  const counts = [0, 0];
  for (const trace of inquiry.tracesOf(inquiry.plan.looks.glimpsed)) {
    let last = { moves: 0, shown: undefined as Shown | undefined };
    everyLook(trace, ask, (_, life, shown) => {
      const changes = periodOf(life, look.every) - Math.floor(last.moves / look.every);
      // Of two values that never repeat, an even number of changes must give the same one.
      const telling = changes > 0 && (size > 2 || changes === 1) && life.moves % look.every > 0;
      if (telling && !life.lost) counts[Number(shown !== last.shown)]++;
      last = { moves: life.moves, shown };
    });
  }
  const [same, changed] = counts;
  if (same <= changed || !isUneven(counts, [1, 1], SIDE_BAR)) return undefined;
  const message =
    `Your ${inquiry.plan.species.name}'s ${METHODS[ask]}() was not called on the move when a new choice was due, ` +
    `${counted(same + changed, "time")}. It kept its old answer ${counted(same, "time")}.`;
  return failed(`${message}\n${ADVICE}`, {
    diagnosis: "getter-changes-state",
    at: inquiry.placeOf(ask),
  });
}

/** A critter that tosses its coin when it is asked how it looks is fair in the simulator's order. */
export async function choosesInGetter(
  inquiry: Inquiry,
  species: Described,
  unfair: Verdict,
): Promise<Verdict | undefined> {
  if (unfair.diagnosis !== "one-sided" && unfair.diagnosis !== "chosen-once") return undefined;
  const { fairness } = inquiry.plan;
  const shortest = fairness.map(({ lives }) => lives[lives.length - 1]);
  const played = await inquiry.underTest.play(
    shortest.map((life) => scenarioOf(life.seed, inSimulatorOrder(stepsOf(life)))),
  );
  const unfairness = (traces: readonly Trace[]): unknown[] =>
    fairness.flatMap(
      ({ trigger: { rule, front } }, index) =>
        drawsOf(traces[index], compileRules(species.moves), rule, front).unfairness ?? [],
    );
  if (unfairness(played).length > 0 || unfairness(inquiry.tracesOf(shortest)).length === 0)
    return undefined;
  const message = `Your ${species.name} makes the same choice every time, unless it is asked how it looks between moves.`;
  return { ...unfair, message: `${message}\n${ADVICE}`, diagnosis: "getter-changes-state" };
}

export async function judgeSteady(inquiry: Inquiry): Promise<Verdict> {
  const first = inquiry.unsteady.at(0);
  if (first) {
    const advice = { diagnosis: "getter-changes-state", words: ADVICE };
    const verdict = await inquiry.failure(first.judge, first.mismatches, () => advice);
    return verdict.diagnosis === advice.diagnosis
      ? verdict
      : { ...verdict, message: `${verdict.message}\n${ADVICE}` };
  }
  const stale = staleness(inquiry, COLOR) ?? staleness(inquiry, TEXT);
  if (stale) return stale;
  const names = { [MOVE]: "moves", [COLOR]: "color", [TEXT]: "text" };
  const charged = ([MOVE, COLOR, TEXT] as const).filter((ask) => inquiry.charged.has(ask));
  for (const ask of charged) {
    // A look that should never change has one fault, however it varies.
    const verdict =
      (ask === MOVE || changesWithMoves(lookOf(inquiry, ask))) && disagreement(inquiry, ask);
    if (verdict) return verdict;
  }
  return charged.length === 0
    ? passed()
    : chargedUnder(`${inquiry.plan.species.name}/${names[charged[0]]}`);
}
