import { isDeepStrictEqual } from "node:util";
import type { Scenario } from "../../protocol/scenario";
import { shownAt, usedChance } from "../../protocol/trace";
import type { CritterUnderTest } from "../../remote/critter-under-test";
import { Snapshotter } from "./explore/snapshotter";

/* A host loads a class afresh for each scenario. In a test's own process, only its static fields can be put back. */

/** A function that gives the class's static fields the values that they have now. */
export function staticsRestorer(loaded: unknown): () => void {
  const snapshotter = new Snapshotter([], class {});
  snapshotter.learn([loaded]);
  return () => {
    snapshotter.noteStatics();
    snapshotter.restore();
  };
}

/** Throws if one scenario leaves something behind for the next, so that right code would fail. */
export async function expectFreshStarts(
  underTest: CritterUnderTest,
  scenario: Scenario,
  name: string,
): Promise<void> {
  const traces = await underTest.play([scenario, scenario]);
  const [first, second] = traces.map((trace) =>
    scenario.steps().map((_, step) => shownAt(trace, step)),
  );
  if (traces.some(usedChance) || isDeepStrictEqual(first, second)) return;
  throw new TypeError(
    `toConformTo cannot reset the variables that ${name} keeps outside its class. Use static fields, or describeAssignment.`,
  );
}
