import type { LiveHosts } from "../simulation/live/live-hosts";
import { LiveWorld } from "../simulation/live/live-world";
import type { WorldSetup } from "../simulation/live/setup";
import { type Recording, RECORDING_VERSION, type Scene } from "../../../species/watch/frame";
import { type Frame } from "./frame";
import { FrameBuilder } from "./frame-builder";

export interface SceneLabels {
  readonly title: string;
  /** Any text, one for each of the setup's players. */
  readonly labels: readonly string[];
  readonly firstSeat?: number;
  /** The seed that the user knows, if the setup's is made from it. */
  readonly seed?: string;
}

export function sceneOf({ edition, width, height, seed }: WorldSetup, labels: SceneLabels): Scene {
  return { edition: edition.name, width, height, seed, ...labels };
}

/**
 * Plays a world for `rounds` rounds, or until a hang ends it, and keeps every round.
 *
 * To record a `Match`, give the setup its layout, its `each` and the seed that `matchOf` had. The
 * students' logged answers are not needed, and would lack their colours and texts: the seed makes
 * their programs give the same answers again. A caller who already has a `LiveWorld`'s rounds can
 * put them through a `FrameBuilder` instead.
 */
export async function record(
  hosts: LiveHosts,
  setup: WorldSetup,
  rounds: number,
  sceneLabels: SceneLabels,
): Promise<Recording<Frame>> {
  const world = new LiveWorld(hosts, setup);
  const builder = new FrameBuilder(setup);
  const frames: Frame[] = [];
  while (world.round < rounds && !world.ended) {
    await world.play(rounds - Math.max(0, world.round), (one) => frames.push(builder.frameOf(one)));
  }
  return { version: RECORDING_VERSION, ...sceneOf(setup, sceneLabels), frames };
}
