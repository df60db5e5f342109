import type { Trace } from "../../../species/protocol/trace";
import type { HostedCritter } from "../../../species/remote/critter-under-test";
import type { Trial } from "../model/match";
import { LOOKS_UNLOGGED, replay, traceOfWorld } from "./replay";
import { worldsRequest } from "./worlds-request";

/* Plays one student's class in whole worlds, in its host. */

/** What it saw and did in each world, as a scenario that can be played again. */
export async function playWorlds(
  underTest: HostedCritter,
  trials: readonly Trial[],
): Promise<Trace[]> {
  const matches = trials.map(({ match }) => match);
  const logs = await underTest.send((species) => worldsRequest([species], matches));
  return trials.map((trial, index) => {
    const log = logs[index];
    const make = (): Trace => traceOfWorld(trial, underTest.signature, log);
    return underTest.known?.traceFor(trial, log.students[0], make, log.digest) ?? make();
  });
}

/** Its share of the population at the end of the world. */
export async function survivalIn(underTest: HostedCritter, { match }: Trial): Promise<number> {
  const brief = { signature: underTest.signature, unlogged: LOOKS_UNLOGGED };
  const [log] = await underTest.send((species) =>
    worldsRequest([{ ...species, ...brief }], [match]),
  );
  const population = replay(match, [brief], log).world.population();
  return population[population.length - 1] / (match.each * population.length);
}
