import type { ContestBackend, ContestChoices, SeatedEntries } from "../../../contest/backend";
import type { Entry, PlayedWorld } from "../../../contest/result";
import type { RunSettings } from "../../../grading/world";
import { Hosts } from "../../../hosts/hosts";
import type { Submission } from "../../../intake/submission";
import { checkFit } from "../../../world-sizes";
import type { Settings } from "../model/settings";
import { hostBindingsFor } from "../remote/host-bindings";
import { LiveHosts } from "../simulation/live/live-hosts";
import { MOST_HOSTED_MOVES } from "../simulation/whole-worlds";
import { record, replayPage } from "../watch/recording";
import { EntryBuilder } from "./entries";
import { MatchRunner, type Seating } from "./match-runner";
import { type CritterContestRules, parseRules, populationOf, rulesOf, setupOf } from "./rules";

const MOST_WORLDS_A_REQUEST = 5;
/** A longer recording would be too large for a page. */
const MOST_RECORDED_MOVES = 2_000_000;

/** Plays a contest's worlds of critters, with one `MatchRunner` for each job. */
class CritterContest implements ContestBackend {
  readonly edition: string;

  private readonly hosts: Hosts;
  private readonly builder: EntryBuilder;
  private readonly runners: MatchRunner[];
  private readonly idle: MatchRunner[];

  constructor(
    readonly rules: CritterContestRules,
    jobs: number,
  ) {
    this.edition = rules.settings.edition.name;
    this.hosts = new Hosts(hostBindingsFor(), rules.limits, jobs);
    this.builder = new EntryBuilder(rules, this.hosts);
    this.runners = Array.from(
      { length: jobs },
      () => new MatchRunner(rules, new LiveHosts(rules.limits)),
    );
    this.idle = [...this.runners];
  }

  checkRoom(seats: number): void {
    const advice = " Give a larger --size or a smaller --each.";
    checkFit(populationOf(this.rules, seats), this.rules, advice);
  }

  enter(submission: Submission): Promise<Entry> {
    return this.builder.enter(submission);
  }

  seedsPerCall(seats: number): number {
    const moves = populationOf(this.rules, seats) * this.rules.rounds;
    return Math.max(1, Math.min(Math.floor(MOST_HOSTED_MOVES / moves), MOST_WORLDS_A_REQUEST));
  }

  async play(seated: SeatedEntries, seeds: readonly string[]): Promise<PlayedWorld[]> {
    const seating = await this.build(seated);
    const results = await this.withRunner((runner) => runner.play(seating, seeds));
    return results.map(({ counts, lasted, forfeits }, index) => ({
      seed: seeds[index],
      seats: seated.map((entry) => entry?.id ?? null),
      counts,
      lasted,
      population: populationOf(this.rules, seated.length),
      ...(forfeits.length > 0 && {
        forfeits: forfeits.map(({ seat, reason }) => ({ id: seated[seat]?.id ?? "", reason })),
      }),
    }));
  }

  /** Entries that forfeited are left out, as they were when it counted, unless all of them did. */
  async replayPage(
    seated: SeatedEntries,
    { seed, forfeits = [], population }: PlayedWorld,
    title: string,
  ): Promise<string> {
    const left = seated.map((entry) =>
      forfeits.some(({ id }) => id === entry?.id) ? undefined : entry,
    );
    const shown = left.some(Boolean) ? left : seated;
    const setup = setupOf(this.rules, seed, await this.build(shown));
    const first = setup.players.length - shown.length;
    const labels = setup.players.map(({ species }, index) => {
      if (index < first) return species.name;
      const entry = shown[index - first];
      const entrant = seated[index - first];
      const name = entrant && (entrant.name ?? entrant.id);
      return entry ? `${name}` : `${species.name} (${name ? `${name} forfeited` : "empty seat"})`;
    });
    const rounds = Math.min(this.rules.rounds, Math.ceil(MOST_RECORDED_MOVES / population));
    return replayPage(
      await this.withRunner(({ live }) =>
        record(live, setup, rounds, { title, labels, firstSeat: first, seed }),
      ),
    );
  }

  async close(): Promise<void> {
    await Promise.all([this.hosts.close(), ...this.runners.map(({ live }) => live.close())]);
  }

  private build(seated: SeatedEntries): Promise<Seating> {
    return Promise.all(seated.map(async (entry) => entry && this.builder.playerOf(entry)));
  }

  // No more calls run at once than there are runners.
  private async withRunner<T>(work: (runner: MatchRunner) => Promise<T>): Promise<T> {
    const runner = this.idle.pop() as MatchRunner;
    try {
      return await work(runner);
    } finally {
      this.idle.push(runner);
    }
  }
}

export function createContest(
  settings: Settings,
  { assignment, seed, limits }: RunSettings,
  choices: ContestChoices,
  jobs: number,
): ContestBackend {
  // The rules are hashed as JSON, so the order of their keys is part of the format of shards.
  return new CritterContest(rulesOf({ assignment, seed, settings, limits }, choices), jobs);
}

export function restoreContest(rules: string, jobs: number): ContestBackend {
  return new CritterContest(parseRules(rules), jobs);
}
