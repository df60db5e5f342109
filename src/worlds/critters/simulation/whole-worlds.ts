import { setImmediate } from "node:timers/promises";
import { explainStop } from "../../../grading/explanations";
import type { Program } from "../../../hosts/host";
import { BIRTH, MOVE } from "../../../species/api/methods";
import { faultInWords, methodInWords } from "../../../species/checks/feedback/faults";
import { UsageError } from "../../../usage-error";
import type { Simulator } from "../engine/simulator";
import { familyOf } from "../family/family";
import { signatureOf, type Species } from "../model/description";
import type { Match } from "../model/match";
import { LOOKS_UNLOGGED, replay } from "../remote/replay";
import { worldsRequest } from "../remote/worlds-request";

export interface StudentSpecies {
  readonly species: Species;
  readonly program: Program;
}

/** A host logs every move of a world, and the log must fit in its memory. */
export const MOST_HOSTED_MOVES = 4_000_000;

/** A host loads and compiles students' classes anew for each request, so worlds go in groups. */
const MOVES_A_GROUP = MOST_HOSTED_MOVES / 2;
const WORLDS_A_GROUP = 32;

export function movesOf({ each, entrants, rounds }: Match): number {
  return each * entrants.length * rounds;
}

/** How many batches' worth of processor time a student's species gets for a world. */
export function batchesFor(moves: number): number {
  return 1 + moves / 50_000;
}

/** Whether one host can play the whole world in one request, which is the fastest way. */
export function fitsOneRequest(match: Match, programs: readonly Program[]): boolean {
  const oneHost = programs.every(({ host }) => host === programs[0].host);
  return oneHost && movesOf(match) <= MOST_HOSTED_MOVES;
}

/** Has the host play the worlds, and gives a function that replays them. */
async function playHosted(
  matches: readonly Match[],
  playing: readonly StudentSpecies[],
): Promise<() => Simulator[]> {
  const hosted = playing.map(({ species, program }) => ({
    program,
    signature: signatureOf(species),
    uncalled: 0,
    unlogged: LOOKS_UNLOGGED,
  }));
  const [{ edition, each }] = matches;
  const family = familyOf(edition);
  const outcome = await playing[0].program.host.run({
    ...worldsRequest(hosted, matches),
    batches: matches.length * batchesFor(movesOf(matches[0])),
  });
  if (outcome.kind === "stopped") {
    const { species, program } = playing[outcome.stop.batch % playing.length] ?? playing[0];
    const subject = methodInWords({ species, family }, outcome.stop.method);
    throw new UsageError(
      explainStop(subject, outcome.stop, { file: program.declaration.file.path }).message,
    );
  }
  const logs = outcome.value;
  for (const { students } of logs) {
    playing.forEach(({ species }, index) => {
      for (const [step, fault] of students[index].faults) {
        if (step < 0) continue;
        throw new UsageError(
          faultInWords({ species, family }, step < each ? BIRTH : MOVE, fault).message,
        );
      }
    });
  }
  return () => matches.map((match, index) => replay(match, hosted, logs[index]).world);
}

/** The host plays each group of worlds while the engine replays the group before. */
export async function* hostedWorlds(
  count: number,
  matchAt: (index: number) => Match,
  playing: readonly StudentSpecies[],
): AsyncGenerator<Simulator> {
  const fitting = Math.floor(MOVES_A_GROUP / movesOf(matchAt(0)));
  const size = Math.max(1, Math.min(fitting, WORLDS_A_GROUP));
  let replayed = (): Simulator[] => [];
  // The first world is alone, so that code which is too slow is stopped as early as possible.
  for (let first = 0, end = 1; first < count; first = end, end = Math.min(end + size, count)) {
    const matches = Array.from({ length: end - first }, (_, index) => matchAt(first + index));
    const [next, worlds] = await Promise.all([
      playHosted(matches, playing),
      // Wait for the request to be sent, since replaying blocks this process.
      setImmediate().then(replayed),
    ]);
    replayed = next;
    yield* worlds;
  }
  yield* replayed();
}
