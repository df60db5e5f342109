import { subSeed } from "../../../chance";
import type {
  ContestBackend,
  ContestChoices,
  ContestRules,
  SeatedEntries,
} from "../../../contest/backend";
import type { Entry, PlayedWorld } from "../../../contest/result";
import { MOST_SEATS } from "../../../contest/schedule";
import type { RunSettings } from "../../../grading/world";
import type { Limits } from "../../../hosts/host";
import { Hosts } from "../../../hosts/hosts";
import type { Submission } from "../../../intake/submission";
import { settledChoices } from "../../../species/contest/choices";
import { EntryBuilder } from "../../../species/contest/entries";
import {
  type Ending,
  forfeitsIn,
  playWithForfeits,
  reasonOf,
  shownSeats,
} from "../../../species/contest/forfeits";
import { RECORDING_VERSION } from "../../../species/watch/frame";
import { replayPage } from "../../../species/watch/replay-page";
import { checkFit } from "../../../world-sizes";
import { rosterOf } from "../assignment/roster";
import {
  EDITION,
  ROUNDS_A_NEW_FOOD,
  scoreOf,
  SQUARES_A_FIRST_FOOD,
  type Tally,
} from "../engine/rules";
import { type Match, matchOf } from "../model/match";
import { isFree, type Recorded, type Settings, standardAnimals, STONE } from "../model/settings";
import { HOST_BINDINGS } from "../remote/host-bindings";
import {
  endOf,
  type Failure,
  hostedTurns,
  logWorlds,
  MOST_HOSTED_TURNS,
} from "../simulation/hosted-worlds";
import { entrantOf, type Player, playerOf, type StudentPlayer } from "../simulation/players";
import { PAGE } from "../watch/frame";
import { framesOf, mostShownRounds } from "../watch/frames";

interface Rules extends ContestRules {
  readonly settings: Settings;
  readonly limits: Limits;
}

/** Stones take a seat that has no entry. */
type Seating = readonly (StudentPlayer | undefined)[];

const MOST_WORLDS_A_REQUEST = 5;

/** A world's count for each seat is its score. */
class EatFightContest implements ContestBackend {
  readonly edition = EDITION;
  readonly fullScore: number;

  private readonly hosts: Hosts;
  private readonly builder: EntryBuilder<StudentPlayer>;
  private readonly animals: readonly Recorded[];

  constructor(
    readonly rules: Rules,
    jobs: number,
  ) {
    const { settings, width, height, each, rounds } = rules;
    const [species] = settings.species.filter(({ name }) => name === rules.species);
    this.hosts = new Hosts(HOST_BINDINGS, rules.limits, jobs);
    this.builder = new EntryBuilder(
      rosterOf(settings.species),
      species,
      this.hosts,
      (build, catalogue) => playerOf(species, build, catalogue, settings),
    );
    this.animals = standardAnimals(settings);
    // Each critter mates once, so a species has fewer than twice as many births as it starts with.
    const food =
      Math.floor((width * height) / SQUARES_A_FIRST_FOOD) + Math.floor(rounds / ROUNDS_A_NEW_FOOD);
    this.fullScore = Math.max(
      1,
      scoreOf(
        { alive: 2 * each, kills: 2 * each * (this.animals.length + MOST_SEATS), food },
        settings.rules,
      ),
    );
  }

  checkRoom(seats: number): void {
    checkFit(
      (this.animals.length + seats) * this.rules.each,
      this.rules,
      " Give a larger --size or a smaller --each.",
    );
  }

  enter(submission: Submission): Promise<Entry> {
    return this.builder.enter(submission);
  }

  seedsPerCall(seats: number): number {
    const turns = seats * this.rules.each * this.rules.rounds;
    return Math.max(1, Math.min(Math.floor(MOST_HOSTED_TURNS / turns), MOST_WORLDS_A_REQUEST));
  }

  async play(seated: SeatedEntries, seeds: readonly string[]): Promise<PlayedWorld[]> {
    const seating = await this.build(seated);
    const known = await this.playTogether(seating, seeds);
    const worlds: PlayedWorld[] = [];
    for (const [index, seed] of seeds.entries()) {
      const { counts, forfeits } = await playWithForfeits(
        seating,
        (left) => this.playOne(left, seed),
        known.at(index),
      );
      const seats = seated.map((entry) => entry?.id ?? null);
      worlds.push({
        seed,
        seats,
        counts,
        population: this.fullScore,
        ...forfeitsIn(seated, forfeits),
      });
    }
    return worlds;
  }

  async replayPage(
    seated: SeatedEntries,
    { seed, forfeits }: PlayedWorld,
    title: string,
  ): Promise<string> {
    const shown = shownSeats(seated, forfeits);
    const seating = await this.build(shown);
    const match = this.matchOf(seating, seed);
    const frames = await framesOf(this.playersAt(seating), {
      ...match,
      rounds: Math.min(match.rounds, mostShownRounds(match)),
    });
    const labels = [
      ...this.animals.map(({ name }) => name),
      ...shown.map((entry) => entry?.name ?? entry?.id ?? `${STONE.name} (empty seat)`),
    ];
    const { width, height } = match;
    return replayPage(PAGE, {
      version: RECORDING_VERSION,
      title,
      labels,
      firstSeat: this.animals.length,
      edition: EDITION,
      width,
      height,
      seed,
      frames,
    });
  }

  close(): Promise<void> {
    return this.hosts.close();
  }

  private build(seated: SeatedEntries): Promise<Seating> {
    return Promise.all(seated.map(async (entry) => entry && this.builder.playerOf(entry)));
  }

  private playersAt(seating: Seating): Player[] {
    return [...this.animals, ...seating.map((player) => player ?? STONE)];
  }

  /** With one seat, it is the world that `simulate` plays first for `seed`. */
  private matchOf(seating: Seating, seed: string): Match {
    const entrants = this.playersAt(seating).map((player) => entrantOf(player, this.rules.each));
    return matchOf(
      { ...this.rules, rules: this.rules.settings.rules },
      entrants,
      subSeed(seed, "world", 0),
    );
  }

  private endingOf(end: Tally[] | Failure): Ending {
    if (Array.isArray(end))
      return { counts: end.map((tally) => scoreOf(tally, this.rules.settings.rules)) };
    return { seat: end.player - this.animals.length, reason: reasonOf(end.message) };
  }

  /** One request for all seeds, with one world's time limit, so none passes that would fail alone. */
  private async playTogether(seating: Seating, seeds: readonly string[]): Promise<Ending[]> {
    const [players, matches] = [
      this.playersAt(seating),
      seeds.map((seed) => this.matchOf(seating, seed)),
    ];
    const logs =
      seeds.length > 1 && hostedTurns(matches[0]) > 0 ? await logWorlds(players, matches, 1) : [];
    return Array.isArray(logs)
      ? logs.map((log, index) => this.endingOf(endOf(players, matches[index], log)))
      : [];
  }

  private async playOne(seating: Seating, seed: string): Promise<Ending> {
    const [players, match] = [this.playersAt(seating), this.matchOf(seating, seed)];
    const logs = await logWorlds(players, [match]);
    if (Array.isArray(logs)) return this.endingOf(endOf(players, match, logs[0]));
    // Entries share the host's time and memory, so one that is stopped even when alone is the likelier cause.
    for (const player of seating.filter(Boolean).length > 1 ? seating.filter(Boolean) : []) {
      const alone = seating.map((one) => (one === player ? one : undefined));
      const stopped = await logWorlds(this.playersAt(alone), [this.matchOf(alone, seed)]);
      if (!Array.isArray(stopped)) return this.endingOf(stopped);
    }
    return this.endingOf(logs);
  }
}

export function createContest(
  settings: Settings,
  { assignment, seed, limits }: RunSettings,
  choices: ContestChoices,
  jobs: number,
): ContestBackend {
  const free = settings.species.filter(isFree).map(({ name }) => name);
  return new EatFightContest(
    {
      world: EDITION,
      assignment,
      seed,
      settings,
      limits,
      ...settledChoices(assignment, free, settings.grid, choices),
    },
    jobs,
  );
}

export function restoreContest(rules: string, jobs: number): ContestBackend {
  return new EatFightContest(JSON.parse(rules) as Rules, jobs);
}
