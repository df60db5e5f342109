import type { SourceFile } from "../../../source/file";
import { LiveWorld } from "../simulation/live/live-world";
import type { WorldSetup } from "../simulation/live/setup";
import type { CapturingHosts } from "./capturing-hosts";
import { countsOf, type Frame, type Recording, RECORDING_VERSION, type Scene } from "./frame";
import { FrameBuilder } from "./frame-builder";
import { PopulationHistory } from "./population-history";
import type { Progress, RoundAndSlot } from "./protocol";

/** 2,222 rounds of the usual 180 critters. */
const KEPT_CRITTER_ROUNDS = 400_000;
/** More than the page ever asks for at once. */
const FEWEST_KEPT_ROUNDS = 80;
const MOST_MS_A_REQUEST = 250;

/** One world, of which only the latest rounds are kept. Earlier ones are played again. */
export class FrameBuffer {
  private world: LiveWorld;
  private builder: FrameBuilder;
  private frames: Frame[] = [];
  private readonly census = new PopulationHistory();
  private firstWrong?: RoundAndSlot;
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

  async between(from: number, to: number): Promise<Progress> {
    if (from < (this.frames.at(0)?.round ?? 0)) {
      this.world = new LiveWorld(this.hosts, this.setup);
      this.builder = new FrameBuilder(this.setup, this.files);
      this.frames = [];
    }
    await this.playWhile(() => this.world.round < to);
    return this.progress(this.frames.filter(({ round }) => round >= from && round <= to));
  }

  /** Plays on until a move is wrong. */
  async search(to: number): Promise<Progress> {
    await this.playWhile(() => this.world.round < to && this.firstWrong === undefined);
    return this.progress([]);
  }

  /** The kept rounds up to `to`, or all of them if `to` is no longer among them. */
  async recording(to: number): Promise<Recording> {
    await this.playWhile(() => this.world.round < 0);
    const early = this.frames.filter(({ round }) => round <= to);
    const frames = early.length > 0 ? early : [...this.frames];
    return { version: RECORDING_VERSION, ...this.scene, frames };
  }

  private async playWhile(wanted: () => boolean): Promise<void> {
    const deadline = performance.now() + MOST_MS_A_REQUEST;
    while (wanted() && !this.world.ended) {
      const rounds = this.world.round < 0 ? 0 : 1;
      await this.world.play(rounds, (round) => {
        this.keep({
          ...this.builder.frameOf(round),
          printed: this.hosts.lastPrinted() || undefined,
        });
      });
      if (performance.now() > deadline) return;
    }
  }

  private keep(frame: Frame): void {
    const { round, wrong, crash, species } = frame;
    const room = Math.max(FEWEST_KEPT_ROUNDS, KEPT_CRITTER_ROUNDS / species.length);
    if (this.frames.push(frame) > room) this.frames.shift();
    this.census.add(round, countsOf(frame, this.scene.labels.length));
    const slot = wrong ?? crash?.slot;
    if (slot !== undefined) this.firstWrong ??= { round, slot };
    if (crash?.fatal) this.last = round;
  }

  private progress(frames: readonly Frame[]): Progress {
    const { world, last, firstWrong, census } = this;
    return { frames, played: world.round, last, firstWrong, census: census.samples };
  }
}
