import { explainStop } from "../../../grading/explanations";
import type { RunResult, Program } from "../../../hosts/host";
import { methodInWords } from "../checks/feedback/faults";
import { LOOKS_UNLOGGED, replay } from "../remote/replay";
import { type HostedSpecies, type WorldLog, worldsRequest } from "../remote/requests";
import { batchesFor, fitsOneRequest, movesOf } from "../simulation/whole-worlds";
import type { LiveHosts } from "../simulation/live/live-hosts";
import { LiveWorld } from "../simulation/live/live-world";
import { entrantsOf, type Player } from "../simulation/live/plan";
import { type Match, matchOf } from "../model/match";
import { planOf, type Rules, speciesOf } from "./rules";

/** Food takes a seat that has no entry. */
export type Table = readonly (Required<Player> | undefined)[];

export interface Ruling {
  /** By seat. An entry that forfeits has none. */
  readonly counts: number[];
  readonly forfeits: { readonly seat: number; readonly reason: string }[];
}

/** How a world ended: with every species' count, or with the first entry to break down. */
type Ending = { readonly population: number[] } | Ruling["forfeits"][number];

function programsAt(table: Table): Program[] {
  return table.flatMap((player) => player?.program ?? []);
}

/** A message's first line, without its advice, and addressed to nobody. */
function reasonOf(message: string): string {
  return message.split("\n")[0].replace(/^Your /, "");
}

/** Plays worlds, one call at a time, and decides who forfeits them. */
export class Referee {
  constructor(
    private readonly rules: Rules,
    readonly live: LiveHosts,
  ) {}

  async play(table: Table, seeds: readonly string[]): Promise<Ruling[]> {
    const clean = seeds.length > 1 ? await this.playTogether(table, seeds) : [];
    const rulings: Ruling[] = [];
    for (const [index, seed] of seeds.entries()) {
      rulings.push(await this.rule(table, seed, clean[index]));
    }
    return rulings;
  }

  // The world starts again without an entry that forfeits, so how it failed affects nobody else.
  private async rule(given: Table, seed: string, known?: Ending): Promise<Ruling> {
    const table = [...given];
    const forfeits: Ruling["forfeits"] = [];
    while (table.some(Boolean)) {
      const ending = (forfeits.length === 0 && known) || (await this.playOne(table, seed));
      if ("population" in ending) {
        const counts = ending.population.slice(-table.length);
        return { counts: counts.map((count, seat) => (table[seat] ? count : 0)), forfeits };
      }
      forfeits.push(ending);
      table[ending.seat] = undefined;
    }
    return { counts: table.map(() => 0), forfeits };
  }

  /** They get the time of one world between them, so none passes here that would fail alone. */
  private async playTogether(
    table: Table,
    seeds: readonly string[],
  ): Promise<(Ending | undefined)[]> {
    const matches = seeds.map((seed) => this.matchOf(table, seed));
    const all = { ...matches[0], rounds: this.rules.rounds * seeds.length };
    if (!fitsOneRequest(all, programsAt(table))) return [];
    const outcome = await this.ask(table, matches);
    if (outcome.kind === "stopped") return [];
    return matches.map((match, index) => this.cleanEnding(table, match, outcome.value[index]));
  }

  private async playOne(table: Table, seed: string): Promise<Ending> {
    const match = this.matchOf(table, seed);
    const programs = programsAt(table);
    if (!fitsOneRequest(match, programs)) return this.playLive(table, seed);
    const outcome = await this.ask(table, [match]);
    if (outcome.kind === "answered") {
      return this.cleanEnding(table, match, outcome.value[0]) ?? this.playLive(table, seed);
    }
    const { stop } = outcome;
    // Entries in one request share their time and memory, so the one that was running may be innocent.
    // So may one that is alone, since the request's own log takes memory too.
    const shared = stop.reason === "memory" || (programs.length > 1 && stop.reason !== "hang");
    if (shared) return this.playLive(table, seed);
    const program = programs[stop.batch] ?? programs[0];
    const subject = methodInWords(this.rules.species, stop.method);
    const { message } = explainStop(subject, stop, { file: program.declaration.file.path });
    const seats = table.flatMap((player, seat) => (player ? [seat] : []));
    return { seat: seats[stop.batch] ?? seats[0], reason: reasonOf(message) };
  }

  /** Slower, but it knows which entry failed first, and keeps each one's time apart. */
  private async playLive(table: Table, seed: string, apart = false): Promise<Ending> {
    const { rules } = this;
    const plan = planOf(rules, seed, table);
    const seconds = rules.limits.batchSeconds * batchesFor(movesOf(this.matchOf(table, seed)));
    const world = new LiveWorld(this.live, { ...plan, seconds, apart });
    const problem = await world.play(rules.rounds);
    if (problem === undefined) return { population: world.population() };
    if (problem.diagnosis === "out-of-memory" && !apart && programsAt(table).length > 1) {
      return this.playLive(table, seed, true);
    }
    const seat = problem.species - (plan.players.length - table.length);
    return { seat, reason: reasonOf(problem.message) };
  }

  private cleanEnding(table: Table, match: Match, log: WorldLog): Ending | undefined {
    const faulty = log.students.some(
      ({ faults, answers }) => faults.size > 0 || answers.some((answer) => answer < 0),
    );
    if (faulty) return undefined;
    return { population: replay(match, this.hostedAt(table), log).world.population() };
  }

  private ask(table: Table, matches: readonly Match[]): Promise<RunResult<WorldLog[]>> {
    const request = worldsRequest(this.hostedAt(table), matches);
    return programsAt(table)[0].host.run({ ...request, batches: batchesFor(movesOf(matches[0])) });
  }

  private hostedAt(table: Table): HostedSpecies[] {
    const takesBoolean = speciesOf(this.rules).flag !== undefined;
    const species = { takesBoolean, uncalled: 0, unlogged: LOOKS_UNLOGGED };
    return programsAt(table).map((program) => ({ ...species, program }));
  }

  private matchOf(table: Table, worldSeed: string): Match {
    const { players, seed, ...setting } = planOf(this.rules, worldSeed, table);
    return matchOf({ ...setting, rounds: this.rules.rounds }, entrantsOf(players), seed);
  }
}
