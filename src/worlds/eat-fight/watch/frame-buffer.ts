import type { SourceFile } from "../../../source/file";
import {
  countsOf,
  type Recording,
  RECORDING_VERSION,
  type Scene,
} from "../../../species/watch/frame";
import { PopulationHistory } from "../../../species/watch/population-history";
import type { Progress } from "../../../species/watch/protocol";
import type { Rounds } from "../../../species/watch/session";
import type { Match } from "../model/match";
import type { Player } from "../simulation/players";
import type { Frame } from "./frame";
import { framesOf, mostShownRounds } from "./frames";

const FIRST_ROUNDS = 100;

/** One world. A host plays only whole worlds, so for later rounds it is played again from its seed, twice as far. */
export class FrameBuffer implements Rounds {
  private frames: Frame[] = [];
  private readonly census = new PopulationHistory();
  private last?: number;

  constructor(
    private readonly players: readonly Player[],
    private readonly match: Match,
    private readonly scene: Scene,
    private readonly files: readonly SourceFile[],
  ) {}

  async between(from: number, to: number): Promise<Progress<Frame>> {
    await this.reach(to);
    const { frames, last, census } = this;
    return {
      frames: frames.slice(from, to + 1),
      played: frames.length - 1,
      last,
      census: census.samples,
    };
  }

  async recording(last: number): Promise<Recording<Frame>> {
    await this.reach(last);
    return { version: RECORDING_VERSION, ...this.scene, frames: this.frames.slice(0, last + 1) };
  }

  private async reach(round: number): Promise<void> {
    if (round < this.frames.length || this.last !== undefined) return;
    const most = mostShownRounds(this.match);
    const rounds = Math.min(most, Math.max(FIRST_ROUNDS, 2 * round));
    this.frames = await framesOf(this.players, { ...this.match, rounds }, this.files);
    for (const frame of this.frames)
      this.census.add(frame.round, countsOf(frame, this.players.length));
    const latest = this.frames[this.frames.length - 1];
    if (latest.crash || latest.round === most) this.last = latest.round;
  }
}
