import type { EditionName } from "../engine/edition";
import type { Described } from "../model/description";
import { actionsIn, StateMachine, ViewSpace } from "../model/state-machine";
import { withSidesSwapped } from "../model/move-mutants";
import { compileRules, testOf } from "../model/rule-table";
import { scriptedPart } from "../engine/own-state";
import { hasOppositeWalls, type ScenarioBuilder } from "./scenario-builder";
import { birthFor, clutter } from "./triggers";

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

interface Situations {
  readonly space: ViewSpace;
  /** The plainest view of each situation that a critter in this stance can be in. */
  readonly from: (stance: number) => ReadonlyMap<string, number>;
}

function situationsOf({ moves }: Described, edition: EditionName): Situations {
  const top = Math.max(compileRules(moves).topExtras, Number(edition === "threat"));
  const space = new ViewSpace(moves, top, edition);
  const tests = [...moves, ...moves.map(withSidesSwapped)]
    .flatMap(({ when }) => when.map((condition) => testOf({ ...condition, front: undefined })))
    .concat(edition === "threat" ? [testOf({ frontThreat: true })] : []);
  const oddness = (view: number): number => clutter(view) + 10_000 * Number(hasOppositeWalls(view));
  const known = new Map<number, Map<string, number>>();
  const from = (stance: number): Map<string, number> => {
    const plainest = known.get(stance) ?? new Map<string, number>();
    for (const view of known.has(stance) ? [] : space.viewsFrom(stance)) {
      let key = `${view & 3}`;
      for (const holds of tests) key += holds(view) ? "y" : "n";
      if (oddness(view) < oddness(plainest.get(key) ?? view) || !plainest.has(key))
        plainest.set(key, view);
    }
    known.set(stance, plainest);
    return plainest;
  };
  return { space, from };
}

/** Each situation as a first move, then in each state that the rules can reach, nearest first. */
export function everySituation(script: ScenarioBuilder, species: Described): void {
  const { edition } = script.stage;
  const { space, from } = situationsOf(species, edition);
  const machine = new StateMachine(species.moves);
  const life = (views: readonly number[]): void => {
    const flag = species.flag !== undefined && script.chance.below(2) === 0;
    const critter = script.born(birthFor(views[0], edition, flag));
    for (const view of views) script.move(critter, scriptedPart(view, edition));
  };
  const firsts = new Map(space.stances.toReversed().flatMap((stance) => [...from(stance)]));
  for (const view of firsts.values()) life([view]);

  const end = script.steps.length + MOST_STEPS;
  const queue = space.stances.map((stance) => ({
    stance,
    places: machine.start,
    past: [] as number[],
  }));
  const seen = new Set(queue.map(({ stance, places }) => `${stance} ${places.join()}`));
  for (const { stance, places, past } of queue) {
    for (const view of from(stance).values()) {
      if (script.steps.length > end) return;
      if (past.length > 0) life([...past, view]);
      const step = machine.step(places, view);
      // A script cannot know where a random choice leaves the critter, unless all leave it alike.
      const [next, ...others] = new Set(
        actionsIn(step.allowed).map((one) => space.stanceAfter(view, one)),
      );
      const key = `${next} ${step.places.join()}`;
      if (others.length > 0 || seen.has(key)) continue;
      seen.add(key);
      queue.push({ stance: next, places: step.places, past: [...past, view] });
    }
  }
}
