import { memoized } from "../../../memoized";
import { SearchQueue } from "../../../verification/search-queue";
import { actionsIn } from "../engine/action-set";
import type { Edition } from "../engine/edition";
import { frontOf } from "../engine/view";
import type { Described } from "../model/description";
import { withSidesSwapped } from "../model/move-mutants";
import { PossibleViews } from "../model/possible-views";
import { representatives } from "../model/representative";
import { testOf } from "../model/rule-table";
import { StateMachine } from "../model/state-machine";
import type { MoveBuilder } from "./move-builder";

/*
 * Rules that look at more than the front can meet in views too rare for chance to find. Two views
 * are one situation if they have the same in front, and each condition, mirrored or not, says the
 * same of the rest.
 */

const MOST_STEPS = 12_000;

export function looksAround({ moves }: Described): boolean {
  const fields = moves.flatMap(({ when }) => when.flatMap(Object.keys));
  return fields.some((field) => field !== "front");
}

/** The representative of each situation that a critter in this own state can be in. */
function situationsOf(
  { moves }: Described,
  space: PossibleViews,
  { extras }: Edition,
): (ownState: number) => ReadonlyMap<string, number> {
  const tests = [...moves, ...moves.map(withSidesSwapped)]
    .flatMap(({ when }) => when.map((condition) => testOf({ ...condition, front: undefined })))
    .concat(extras.hasThreats ? [testOf({ frontThreat: true })] : []);
  const situationOf = (view: number): string =>
    tests.reduce((key, holds) => key + (holds(view) ? "y" : "n"), `${frontOf(view)}`);
  return memoized((ownState: number) => representatives(space.viewsFrom(ownState), situationOf));
}

/** Each situation as a first move, then in each state that the rules can reach, nearest first. */
export function everySituation(builder: MoveBuilder, species: Described): void {
  const { edition } = builder.target;
  const machine = new StateMachine(species.moves);
  const topExtras = Math.max(machine.ruleTable.topExtras, Number(edition.extras.hasThreats));
  const space = new PossibleViews(species.moves, topExtras, edition);
  const situationsFrom = situationsOf(species, space, edition);
  const ownStates = space.ownStates.all();
  const life = (views: readonly number[]): void => {
    const critter = builder.bornFor(
      views[0],
      builder.chance.below(builder.target.signature.argumentLists.length),
    );
    for (const view of views) builder.move(critter, view);
  };
  const firsts = new Map(ownStates.toReversed().flatMap((one) => [...situationsFrom(one)]));
  for (const view of firsts.values()) life([view]);

  const end = builder.steps.length + MOST_STEPS;
  const queue = new SearchQueue(
    ({ ownState, places }) => `${ownState} ${places.join()}`,
    ownStates.map((ownState) => ({ ownState, places: machine.start, past: [] as number[] })),
  );
  for (const { ownState, places, past } of queue) {
    for (const view of situationsFrom(ownState).values()) {
      if (builder.steps.length > end) return;
      if (past.length > 0) life([...past, view]);
      const step = machine.step(places, view);
      // A scenario is fixed in advance, so it can go on only where every choice has the same effect.
      const next = new Set(actionsIn(step.allowed).map((one) => space.ownStates.after(view, one)));
      if (next.size === 1)
        queue.add({ ownState: [...next][0], places: step.places, past: [...past, view] });
    }
  }
}
