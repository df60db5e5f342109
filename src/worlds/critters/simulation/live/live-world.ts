import { HostError } from "../../../../hosts/fault";
import { RoundStopped, WorldLost } from "./call-queue";
import type { LiveHosts } from "./live-hosts";
import { type NextRound, nextRoundOf } from "./next-round";
import { Playthrough } from "./playthrough";
import type { Problem, Round } from "./round";
import type { WorldSetup } from "./setup";

const MOST_REPLAYS = 4;

/**
 * One world that stays alive in the hosts between calls, and keeps nothing of its past.
 *
 *     const hosts = new LiveHosts(limits);
 *     const world = new LiveWorld(hosts, setup);
 *     await world.play(0, draw); // round 0: the world as it is set up
 *     await world.play(10, draw); // rounds 1 to 10
 *     await hosts.close();
 */
export class LiveWorld {
  /** The last round that was reported, or -1 before the first call. */
  round = -1;
  /** The fatal problem that ended it. */
  ended?: Problem;

  private nextRound?: NextRound;
  private playthrough: Playthrough;
  private last: Promise<unknown> = Promise.resolve();

  /** Throws a RangeError if the critters do not fit. */
  constructor(
    private readonly hosts: LiveHosts,
    private readonly setup: WorldSetup,
  ) {
    this.nextRound = nextRoundOf(setup);
    this.playthrough = new Playthrough(hosts, setup, this.nextRound);
  }

  /** Equal to the reference engine's for the same history. */
  get digest(): number {
    return this.playthrough.world.digest;
  }

  population(): number[] {
    return this.playthrough.world.population();
  }

  lasted(): number[] {
    return this.playthrough.world.lasted();
  }

  /**
   * Plays up to `rounds` more rounds, after round 0 if that is still to come. It stops at the end
   * of the first round that has a problem, and gives that. Calls that overlap wait their turn.
   * It rejects only with a `HostError`, which is never the student's fault.
   */
  play(rounds: number, onRound?: (round: Round) => void): Promise<Problem | undefined> {
    const played = this.last.then(async () => {
      const goal = Math.max(0, this.round) + rounds;
      while (this.round < goal && !this.ended) {
        const problem = await this.next();
        onRound?.(this.playthrough.report());
        if (problem) return problem;
      }
      return this.ended;
    });
    this.last = played.catch(() => {});
    return played;
  }

  private async next(): Promise<Problem | undefined> {
    for (let replays = 0; ; replays++) {
      try {
        let problem;
        do {
          this.hosts.beginRound();
          problem = await this.playthrough.playRound();
        } while (this.playthrough.world.round <= this.round && !problem?.fatal);
        this.round++;
        if (problem?.fatal) this.ended = problem;
        return problem;
      } catch (error) {
        if (error instanceof RoundStopped) this.nextRound = undefined;
        // The seed decides everything, so a world that died with its host can be played again.
        this.playthrough = new Playthrough(this.hosts, this.setup, this.nextRound);
        if (!(error instanceof WorldLost)) throw error;
        if (replays === MOST_REPLAYS) throw new HostError("A host keeps ending in mid-world.");
      }
    }
  }
}
