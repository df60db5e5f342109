import type { ContestBackend, ContestChoices, SeatedEntries } from "../../../contest/backend";
import type { Entry, PlayedWorld } from "../../../contest/result";
import type { RunSettings } from "../../../grading/world";
import { Hosts } from "../../../hosts/hosts";
import type { Submission } from "../../../intake/submission";
import { EntryBuilder } from "../../../species/contest/entries";
import { forfeitsIn, shownSeats } from "../../../species/contest/forfeits";
import { replayPage } from "../../../species/watch/replay-page";
import { checkFit } from "../../../world-sizes";
import type { Settings } from "../model/settings";
import { hostBindingsFor } from "../remote/host-bindings";
import { editionCallsOf } from "../edition-lookup";
import { rosterOf } from "../roster";
import type { Participant } from "../simulation/live/setup";
import { needsAllEditions, playable } from "../simulation/submitted-species";
import { LiveHosts } from "../simulation/live/live-hosts";
import { MOST_HOSTED_MOVES } from "../simulation/whole-worlds";
import { PAGE } from "../watch/frame";
import { record } from "../watch/recording";
import { MatchRunner, type Seating } from "./match-runner";
import {
  type CritterContestRules,
  parseRules,
  populationOf,
  rulesOf,
  setupOf,
  speciesOf,
} from "./rules";

const MOST_WORLDS_A_REQUEST = 5;
/** A longer recording would be too large for a page. */
const MOST_RECORDED_MOVES = 2_000_000;

/** Plays a contest's worlds of critters, with one `MatchRunner` for each job. */
class CritterContest implements ContestBackend {
  readonly edition: string;

  private readonly hosts: Hosts;
  private readonly builder: EntryBuilder<Required<Participant>>;
  private readonly runners: MatchRunner[];
  private readonly idle: MatchRunner[];

  constructor(
    readonly rules: CritterContestRules,
    jobs: number,
  ) {
    this.edition = rules.settings.edition.name;
    this.hosts = new Hosts(hostBindingsFor(), rules.limits, jobs);
    const { settings } = rules;
    const species = speciesOf(rules);
    this.builder = new EntryBuilder(
      rosterOf(settings.species),
      species,
      this.hosts,
      (build, catalogue) => {
        const built = playable(build, species, settings);
        if ("verdict" in built) return Promise.resolve(built);
        const { program } = built;
        const allEditions = needsAllEditions(
          program,
          editionCallsOf(program, catalogue),
          settings.edition,
        );
        return Promise.resolve({ player: { species, program, allEditions } });
      },
    );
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
      ...forfeitsIn(seated, forfeits),
    }));
  }

  async replayPage(
    seated: SeatedEntries,
    { seed, forfeits = [], population }: PlayedWorld,
    title: string,
  ): Promise<string> {
    const shown = shownSeats(seated, forfeits);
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
      PAGE,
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
