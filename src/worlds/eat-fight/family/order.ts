import { MOVE } from "../../../species/api/methods";
import type { ViewSpecification } from "../../../species/family";
import { isActionStep, moveStep, type Step } from "../../../species/protocol/scenario";
import { callIn } from "../../../species/protocol/state-graph";
import { EAT, FIGHT, MATE, MATE_END, WAKEUP, WIN } from "../engine/numbers";
import { dueBefore, lifeAfter } from "./life";

/* The calls that a world always makes before certain others. */

/** The same life, with a step for each `wakeup` and `mateEnd` that the drivers would otherwise add. */
export function withDueCallbacks(steps: readonly Step[]): Step[] {
  const lives: number[] = [];
  return steps.flatMap((step) => {
    if (!isActionStep(step)) return step;
    const calls: Step[] = [];
    let life = lives[step.critter] ?? 0;
    for (const method of [WAKEUP, MATE_END] as const) {
      if (dueBefore(life, step.method) !== method) continue;
      calls.push({ ...step, method });
      life = lifeAfter(life, method, undefined);
    }
    lives[step.critter] = lifeAfter(life, step.method, undefined);
    return [...calls, step];
  });
}

/** Food is offered once in a turn: after the move, and any fight or mating that the move starts. */
function mayEatAfter(mayEat: boolean, method: number): boolean {
  return method === MOVE || (mayEat && [FIGHT, WIN, MATE].includes(method));
}

/** Puts a move before each offer of food that has none. */
export function withMovesBeforeFood(steps: readonly Step[]): Step[] {
  const mayEat: boolean[] = [];
  return steps.flatMap((step) => {
    if (!isActionStep(step)) return step;
    const { critter, method, surroundings } = step;
    const lacksMove = method === EAT && !mayEat[critter];
    mayEat[critter] = mayEatAfter(mayEat[critter], method);
    return lacksMove ? [moveStep(critter, surroundings), step] : step;
  });
}

/**
 * Every life in which food is offered only after a move, and no view has any of the `spared` bits.
 * The state is 1 while food may be offered.
 */
export function freeLives(spared: number): ViewSpecification {
  return {
    starts: [0],
    topCount: Infinity,
    classesOf({ input }, mayEat) {
      const { method } = callIn(input);
      return input & spared || (method === EAT && !mayEat) ? [] : [{ input, rule: method }];
    },
    after: (mayEat, { rule }) => Number(mayEatAfter(mayEat === 1, rule)),
  };
}
