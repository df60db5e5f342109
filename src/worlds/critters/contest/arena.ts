import pLimit from "p-limit";
import type { Bout, Entry, PlayedWorld } from "../../../grading/contest-result";
import { Hosts } from "../../../hosts/hosts";
import type { ListedSubmission } from "../../../intake/submission";
import { hostBindingsFor } from "../remote/kit";
import { MOST_HOSTED_MOVES } from "../simulation/whole-worlds";
import { LiveHosts } from "../simulation/live/live-hosts";
import { record, replayPage } from "../watch/recording";
import { Entries } from "./entries";
import { type Journal, keyOf } from "./journal";
import { Referee, type Table } from "./referee";
import { planOf, populationOf, type Rules } from "./rules";
import { type Fixture, rotationsOf, type Seats, seedsOf } from "./schedule";

const MOST_WORLDS_A_REQUEST = 5;
/** A longer recording would be too large for a page. */
const MOST_RECORDED_MOVES = 2_000_000;

export interface Bookkeeping {
  readonly journal?: Journal;
  readonly onPlayed?: (worlds: number) => void;
}

/** The hosts of one contest, and the referees who keep them busy. */
export class Arena {
  private readonly hosts: Hosts;
  private readonly builder: Entries;
  private readonly referees: Referee[];
  private readonly idle: Referee[];
  private readonly entries = new Map<string, Entry>();

  /** `entered` are entries that were admitted elsewhere. They are built only if they play. */
  constructor(
    readonly rules: Rules,
    private readonly jobs: number,
    entered: readonly Entry[] = [],
  ) {
    const { name } = rules.settings.edition;
    this.hosts = new Hosts(hostBindingsFor(name), rules.limits, jobs);
    this.builder = new Entries(rules, this.hosts);
    this.referees = Array.from(
      { length: jobs },
      () => new Referee(rules, new LiveHosts(name, rules.limits)),
    );
    this.idle = [...this.referees];
    for (const entry of entered) this.entries.set(entry.id, entry);
  }

  async enter(listed: readonly ListedSubmission[], onEntered?: () => void): Promise<Entry[]> {
    // A compiler's threads fill two cores.
    return inTurn(listed, Math.ceil(this.jobs / 2), async (one) => {
      const entry = await this.builder.enter(await one.read());
      this.entries.set(entry.id, entry);
      onEntered?.();
      return entry;
    });
  }

  async play(fixtures: readonly Fixture[], books: Bookkeeping = {}): Promise<Bout[]> {
    const { rules } = this;
    const played = new Map(books.journal?.earlier);
    const tasks = fixtures.flatMap((fixture) =>
      rotationsOf(fixture.seats).flatMap((seats) => {
        const seeds = seedsOf(rules, fixture).filter((seed) => !played.has(keyOf({ seed, seats })));
        if (seeds.length < rules.worlds) books.onPlayed?.(rules.worlds - seeds.length);
        const fitting = Math.floor(
          MOST_HOSTED_MOVES / (populationOf(rules, seats.length) * rules.rounds),
        );
        const size = Math.max(1, Math.min(fitting, MOST_WORLDS_A_REQUEST));
        return Array.from({ length: Math.ceil(seeds.length / size) }, (_, at) => ({
          seats,
          seeds: seeds.slice(at * size, (at + 1) * size),
        }));
      }),
    );
    await inTurn(tasks, this.jobs, async ({ seats, seeds }) => {
      const worlds = await this.playWorlds(seats, seeds);
      books.journal?.add(worlds);
      for (const world of worlds) played.set(keyOf(world), world);
      books.onPlayed?.(worlds.length);
    });
    return fixtures.map((fixture) => ({
      name: fixture.name,
      ...(fixture.final && { final: true }),
      worlds: seedsOf(rules, fixture).flatMap((seed) =>
        rotationsOf(fixture.seats).flatMap((seats) => played.get(keyOf({ seed, seats })) ?? []),
      ),
    }));
  }

  async playWorlds(seats: Seats, seeds: readonly string[]): Promise<PlayedWorld[]> {
    const table = await this.tableOf(seats);
    const rulings = await this.withReferee((referee) => referee.play(table, seeds));
    return rulings.map(({ counts, forfeits }, index) => ({
      seed: seeds[index],
      seats: [...seats],
      counts,
      population: populationOf(this.rules, seats.length),
      ...(forfeits.length > 0 && {
        forfeits: forfeits.map(({ seat, reason }) => ({ id: seats[seat] ?? "", reason })),
      }),
    }));
  }

  /** A page that replays the world as it counted or, if every entry forfeited, as they did so. */
  async pageOf(
    { seed, seats, forfeits = [], population }: PlayedWorld,
    title: string,
  ): Promise<string> {
    const left = seats.map((id) => (forfeits.some((forfeit) => forfeit.id === id) ? null : id));
    const shown = left.some((id) => id !== null) ? left : seats;
    const plan = planOf(this.rules, seed, await this.tableOf(shown));
    const first = plan.players.length - shown.length;
    const labels = plan.players.map(({ species }, index) => {
      if (index < first) return species.name;
      const entry = this.entries.get(shown[index - first] ?? "");
      return entry ? (entry.name ?? entry.id) : `${species.name} (empty seat)`;
    });
    const rounds = Math.min(this.rules.rounds, Math.ceil(MOST_RECORDED_MOVES / population));
    return replayPage(
      await this.withReferee(({ live }) => record(live, plan, rounds, { title, labels })),
    );
  }

  async close(): Promise<void> {
    await Promise.all([this.hosts.close(), ...this.referees.map(({ live }) => live.close())]);
  }

  private async tableOf(seats: Seats): Promise<Table> {
    const entries = seats.map((id) => (id === null ? undefined : this.entries.get(id)));
    return Promise.all(entries.map(async (entry) => entry && this.builder.playerOf(entry)));
  }

  // No more calls run at once than there are referees.
  private async withReferee<T>(work: (referee: Referee) => Promise<T>): Promise<T> {
    const referee = this.idle.pop() as Referee;
    try {
      return await work(referee);
    } finally {
      this.idle.push(referee);
    }
  }
}

/** After a failure no more work starts, and what has started ends before the hosts are closed. */
async function inTurn<T, R>(
  items: readonly T[],
  jobs: number,
  work: (item: T) => Promise<R>,
): Promise<R[]> {
  const limit = pLimit(jobs);
  const failures: unknown[] = [];
  const attempt = async (item: T): Promise<R[]> => {
    try {
      return failures.length > 0 ? [] : [await work(item)];
    } catch (error) {
      failures.push(error);
      return [];
    }
  };
  const results = await Promise.all(items.map((item) => limit(attempt, item)));
  if (failures.length > 0) throw failures[0];
  return results.flat();
}
