import { failed, type Verdict } from "../../../grading/verdict";
import type { Getter, Shown } from "../../../species/api/methods";
import { shownInWords } from "../../../species/api/values";
import type { CheckContext } from "../../../species/checks/context";
import { getterEffectVerdict } from "../../../species/checks/feedback/getter-effects";
import { isSeeded, type Trace, usedChance } from "../../../species/protocol/trace";
import { isUneven, SIDE_THRESHOLD, Tallies, total } from "../../../verification/statistics";
import { counted, listOf } from "../../../wording";
import { METHODS } from "../family/family";
import { periodOf, type RandomLook, type Reading } from "../model/reading";
import { everyLook } from "./oracles/look-oracle";

/** Changes are also counted by which one they are, so that one that is always skipped shows. */
const CHANGES_TOLD_APART = 2;

/**
 * Judges the odds of a random colour or text whose every single answer was allowed. `subject` is
 * "Your Lion's color". Returns nothing when they are right.
 */
export function unevenLookOdds(
  subject: string,
  getter: Getter,
  { values, every, repeats }: RandomLook,
  traces: readonly Trace[],
  reading: Partial<Reading> = {},
): Verdict | undefined {
  const size = values.length;
  const firsts = values.map(() => 0);
  const following = new Tallies(size, size);
  const kept = new Tallies(CHANGES_TOLD_APART, 2);
  // Critters with one fixed seed all draw alike, so only the first of them is counted.
  const seeded = traces.some(isSeeded);
  for (const trace of seeded ? traces.slice(-1) : traces) {
    everyLook(
      trace,
      getter,
      (step, life, shown) => {
        const period = periodOf(life.moves, every);
        if (shown === undefined || life.lostCount || period === life.drawnIn) return;
        if (seeded && trace.scenario.critterAt(step) > 0) return;
        const outcome = values.indexOf(shown);
        if (life.drawn === undefined) firsts[outcome]++;
        else {
          following.add(values.indexOf(life.drawn), outcome);
          kept.add(period % CHANGES_TOLD_APART, Number(shown !== life.drawn));
        }
        life.drawn = shown;
        life.drawnIn = period;
      },
      reading,
    );
  }

  const names = values.map(shownInWords);
  const uneven = (when: string, counts: readonly number[], diagnosis: string): Verdict => {
    const tally = listOf(names.map((name, index) => `${name} ${counted(counts[index], "time")}`));
    const cells = Object.fromEntries(names.map((name, index) => [name, counted(counts[index])]));
    return failed(
      `${subject} was, ${when}, ${tally}.\nIt should be chosen at random, with equal odds.`,
      {
        diagnosis,
        counterexample: [{ cells: { when, ...cells }, wrong: true }],
      },
    );
  };
  const even = values.map(() => 1);
  if (isUneven(firsts, even, SIDE_THRESHOLD)) {
    return uneven(
      "at birth",
      firsts,
      firsts.includes(total(firsts)) ? "first-not-random" : "biased",
    );
  }
  if (every === Infinity) {
    const constant = !traces.some(usedChance);
    return constant
      ? failed(`${subject} is not chosen at random.`, { diagnosis: "not-random" })
      : undefined;
  }

  const stays = [0, 1].map((parity) => kept.of(parity));
  const neverRepeats = repeats !== "allowed" && stays.every(([same]) => same === 0);
  const stuck = stays.filter(
    ([same, other]) => other === 0 && isUneven([same, 0], [1, size - 1], SIDE_THRESHOLD),
  );
  if (stuck.length > 0) {
    const [diagnosis, how] =
      stuck.length === stays.length
        ? ["chosen-once", "never changes"]
        : ["pattern-too-long", "lasts too long"];
    const message = `${subject} ${how}. It should be chosen anew every ${counted(every, "move")}.`;
    return failed(message, { diagnosis });
  }
  const before = following.uneven((last) => (neverRepeats ? even.with(last, 0) : even));
  if (before === undefined) return undefined;
  const counts = following.of(before);
  return uneven(
    `after ${names[before]}`,
    counts,
    counts.includes(total(counts)) ? "not-random" : "biased",
  );
}

/**
 * A random look is right whichever value it has, so one that misses its change when its getter is not called
 * shows only by staying the same too often.
 */
export function missedChanges(
  context: CheckContext,
  method: Getter,
  look: RandomLook,
): Verdict | undefined {
  if (look.every === Infinity || context.lacksGetMove) return;
  const size = look.values.length;
  const counts = [0, 0];
  for (const trace of context.tracesOf(context.plan.looks.intermittent)) {
    let last = { moves: 0, shown: undefined as Shown | undefined };
    everyLook(trace, method, (_, life, shown) => {
      const changes = periodOf(life.moves, look.every) - Math.floor(last.moves / look.every);
      // Of two values that never repeat, an even number of changes must give the same one.
      const telling = changes > 0 && (size > 2 || changes === 1) && life.moves % look.every > 0;
      if (telling && !life.lostCount) counts[Number(shown !== last.shown)]++;
      last = { moves: life.moves, shown };
    });
  }
  const [same, changed] = counts;
  if (same <= changed || !isUneven(counts, [1, 1], SIDE_THRESHOLD)) return undefined;
  const message =
    `Your ${context.plan.species.name}'s ${METHODS[method].name}() was not called on the move when a new choice was due, ` +
    `${counted(same + changed, "time")}. It kept its old answer ${counted(same, "time")}.`;
  return getterEffectVerdict(message, context.placeOf(method));
}
