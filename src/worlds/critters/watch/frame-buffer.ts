import type { SourceFile } from "../../../source/file";
import { LiveWorld } from "../simulation/live/live-world";
import type { WorldSetup } from "../simulation/live/setup";
import type { CapturingHosts } from "./capturing-hosts";
import {
  countsOf,
  type Recording,
  RECORDING_VERSION,
  type Scene,
} from "../../../species/watch/frame";
import { type Frame } from "./frame";
import { FrameBuilder } from "./frame-builder";
import { PopulationHistory } from "../../../species/watch/population-history";
import type { Progress, Search } from "../../../species/watch/protocol";
import { WrongMoves } from "./wrong-moves";

/** 2,222 rounds of the usual 180 critters. */
const KEPT_CRITTER_ROUNDS = 400_000;
/** More than the page ever asks for at once. */
const FEWEST_KEPT_ROUNDS = 80;
/** A browser cannot open a much longer recording. */
const MOST_SAVED_CRITTER_ROUNDS = 3_000_000;
const MOST_MS_A_REQUEST = 250;

/** One world, of which only the latest rounds are kept. Earlier ones are played again. */
export class FrameBuffer {
  private world: LiveWorld;
  private builder: FrameBuilder;
  private frames: Frame[] = [];
  private readonly census = new PopulationHistory();
  private readonly wrongMoves = new WrongMoves();
  private last?: number;

  constructor(
    private readonly hosts: CapturingHosts,
    private readonly setup: WorldSetup,
    private readonly scene: Scene,
    private readonly files: readonly SourceFile[],
  ) {
    this.world = new LiveWorld(hosts, setup);
    this.builder = new FrameBuilder(setup, files);
  }

  async between(from: number, to: number): Promise<Progress<Frame>> {
    this.rewindTo(from);
    await this.playBrieflyWhile(() => this.world.round < to);
    return this.progress(this.keptBetween(from, to));
  }

  /** Plays on until a move is wrong. */
  async search(to: number, search: Search): Promise<Progress<Frame>> {
    const { wrongMoves } = this;
    await this.playBrieflyWhile(() => wrongMoves.latest < to && !wrongMoves.first(search));
    // After a rewind, more rounds have been searched than the world has played again.
    const played = wrongMoves.latest < to ? this.world.round : wrongMoves.latest;
    return { ...this.progress([]), played, firstWrong: wrongMoves.first(search) };
  }

  /** The rounds up to `last`. If they are too many, it is as many as fit, with round `shown` among them. */
  async recording(last: number, shown: number): Promise<Recording<Frame>> {
    if (this.world.round < 0) await this.playRound();
    const room = Math.floor(MOST_SAVED_CRITTER_ROUNDS / this.frames[0].species.length);
    const from = Math.max(0, Math.min(shown, last, this.wrongMoves.latest) - room + 1);
    const to = Math.min(last, from + room - 1);
    this.rewindTo(from);
    const frames = this.keptBetween(from, to);
    while (this.world.round < to && !this.world.ended) {
      await this.playRound();
      if (this.world.round >= from) frames.push(this.frames[this.frames.length - 1]);
    }
    return { version: RECORDING_VERSION, ...this.scene, frames };
  }

  private keptBetween(from: number, to: number): Frame[] {
    return this.frames.filter(({ round }) => round >= from && round <= to);
  }

  /** Starts the world again from its seed, if this round is no longer kept. */
  private rewindTo(round: number): void {
    if (round >= (this.frames.at(0)?.round ?? 0)) return;
    this.world = new LiveWorld(this.hosts, this.setup);
    this.builder = new FrameBuilder(this.setup, this.files);
    this.frames = [];
  }

  private async playBrieflyWhile(wanted: () => boolean): Promise<void> {
    const deadline = performance.now() + MOST_MS_A_REQUEST;
    while (wanted() && !this.world.ended) {
      await this.playRound();
      if (performance.now() > deadline) return;
    }
  }

  private async playRound(): Promise<void> {
    await this.world.play(this.world.round < 0 ? 0 : 1, (round) => {
      this.keep({ ...this.builder.frameOf(round), printed: this.hosts.lastPrinted() || undefined });
    });
  }

  private keep(frame: Frame): void {
    const { round, crash, species } = frame;
    const room = Math.max(FEWEST_KEPT_ROUNDS, KEPT_CRITTER_ROUNDS / species.length);
    if (this.frames.push(frame) > room) this.frames.shift();
    this.census.add(round, countsOf(frame, this.scene.labels.length));
    this.wrongMoves.add(frame);
    if (crash?.fatal) this.last = round;
  }

  private progress(frames: readonly Frame[]): Progress<Frame> {
    const { world, last, wrongMoves, census } = this;
    return {
      frames,
      played: world.round,
      last,
      firstWrong: wrongMoves.first(),
      census: census.samples,
    };
  }
}
