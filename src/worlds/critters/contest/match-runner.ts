import { explainStop } from "../../../grading/explanations";
import type { Program, RunResult } from "../../../hosts/host";
import { methodInWords } from "../../../species/checks/feedback/faults";
import {
  type Ending,
  type MatchResult,
  playWithForfeits,
  reasonOf,
} from "../../../species/contest/forfeits";
import type { HostedSpecies } from "../../../species/remote/requests";
import { familyOf } from "../family/family";
import { signatureOf } from "../model/description";
import { type Match, matchOf } from "../model/match";
import { LOOKS_UNLOGGED, replay } from "../remote/replay";
import { type WorldLog, worldsRequest } from "../remote/worlds-request";
import type { LiveHosts } from "../simulation/live/live-hosts";
import { LiveWorld } from "../simulation/live/live-world";
import { entrantsOf, type Participant } from "../simulation/live/setup";
import { batchesFor, fitsOneRequest, movesOf } from "../simulation/whole-worlds";
import { type CritterContestRules, setupOf, speciesOf } from "./rules";

/** Food takes a seat that has no entry. */
export type Seating = readonly (Required<Participant> | undefined)[];

function programsAt(seating: Seating): Program[] {
  return seating.flatMap((player) => player?.program ?? []);
}

/** Plays worlds, one call at a time, and decides who forfeits them. */
export class MatchRunner {
  constructor(
    private readonly rules: CritterContestRules,
    readonly live: LiveHosts,
  ) {}

  async play(seating: Seating, seeds: readonly string[]): Promise<MatchResult[]> {
    const clean = seeds.length > 1 ? await this.playTogether(seating, seeds) : [];
    const results: MatchResult[] = [];
    for (const [index, seed] of seeds.entries()) {
      results.push(
        await playWithForfeits(seating, (left) => this.playOne(left, seed), clean[index]),
      );
    }
    return results;
  }

  /** One request for all seeds, with one world's time limit, so none passes that would fail alone. */
  private async playTogether(
    seating: Seating,
    seeds: readonly string[],
  ): Promise<(Ending | undefined)[]> {
    const matches = seeds.map((seed) => this.matchOf(seating, seed));
    const all = { ...matches[0], rounds: this.rules.rounds * seeds.length };
    if (!fitsOneRequest(all, programsAt(seating))) return [];
    const outcome = await this.request(seating, matches);
    if (outcome.kind === "stopped") return [];
    return matches.map((match, index) => this.cleanEnding(seating, match, outcome.value[index]));
  }

  private async playOne(seating: Seating, seed: string): Promise<Ending> {
    const match = this.matchOf(seating, seed);
    const programs = programsAt(seating);
    if (!fitsOneRequest(match, programs)) return this.playLive(seating, seed);
    const outcome = await this.request(seating, [match]);
    if (outcome.kind === "answered") {
      return this.cleanEnding(seating, match, outcome.value[0]) ?? this.playLive(seating, seed);
    }
    const { stop } = outcome;
    // Entries in one request share their time and memory, with each other and with the request's
    // log. So the entry that was running when the host stopped may not be the cause.
    const shared = stop.reason === "memory" || (programs.length > 1 && stop.reason !== "hang");
    if (shared) return this.playLive(seating, seed);
    const program = programs[stop.batch] ?? programs[0];
    const subject = methodInWords(
      { species: speciesOf(this.rules), family: familyOf(this.rules.settings.edition) },
      stop.method,
    );
    const { message } = explainStop(subject, stop, { file: program.declaration.file.path });
    const seats = seating.flatMap((player, seat) => (player ? [seat] : []));
    return { seat: seats[stop.batch] ?? seats[0], reason: reasonOf(message) };
  }

  /** Slower, but it knows which entry failed first, and keeps each one's time apart. */
  private async playLive(seating: Seating, seed: string, apart = false): Promise<Ending> {
    const { rules } = this;
    const setup = setupOf(rules, seed, seating);
    const seconds = rules.limits.batchSeconds * batchesFor(movesOf(this.matchOf(seating, seed)));
    const world = new LiveWorld(this.live, { ...setup, seconds, apart });
    const problem = await world.play(rules.rounds);
    if (problem === undefined) return { counts: world.population(), lasted: world.lasted() };
    if (problem.diagnosis === "out-of-memory" && !apart && programsAt(seating).length > 1) {
      return this.playLive(seating, seed, true);
    }
    const seat = problem.species - (setup.players.length - seating.length);
    return { seat, reason: reasonOf(problem.message) };
  }

  private cleanEnding(seating: Seating, match: Match, log: WorldLog): Ending | undefined {
    const faulty = log.students.some(
      ({ faults, answers }) => faults.size > 0 || answers.some((answer) => answer < 0),
    );
    if (faulty) return undefined;
    const { world } = replay(match, this.hostedAt(seating), log);
    return { counts: world.population(), lasted: world.lasted() };
  }

  private request(seating: Seating, matches: readonly Match[]): Promise<RunResult<WorldLog[]>> {
    const request = worldsRequest(this.hostedAt(seating), matches);
    return programsAt(seating)[0].host.run({
      ...request,
      batches: batchesFor(movesOf(matches[0])),
    });
  }

  private hostedAt(seating: Seating): HostedSpecies[] {
    const signature = signatureOf(speciesOf(this.rules));
    const species = { signature, uncalled: 0, unlogged: LOOKS_UNLOGGED };
    return programsAt(seating).map((program) => ({ ...species, program }));
  }

  private matchOf(seating: Seating, worldSeed: string): Match {
    const { players, seed, ...setting } = setupOf(this.rules, worldSeed, seating);
    return matchOf({ ...setting, rounds: this.rules.rounds }, entrantsOf(players), seed);
  }
}
