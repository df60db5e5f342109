import { z } from "zod";
import { subSeed } from "../../../chance";
import type { WatchRun, WatchSession } from "../../../grading/world";
import { Hosts } from "../../../hosts/hosts";
import type { Submission } from "../../../intake/submission";
import { UsageError } from "../../../usage-error";
import { counted } from "../../../wording";
import { checkFit } from "../../../world-sizes";
import type { Settings } from "../model/settings";
import { hostBindingsFor } from "../remote/host-bindings";
import { type AvailableSpecies, availableSpecies, forPreview } from "./available-species";
import { CapturingHosts } from "./capturing-hosts";
import { PAGE } from "./frame";
import { FrameBuffer } from "./frame-buffer";
import {
  type Choices,
  LONGEST_SIDE,
  MOST_CRITTERS,
  type Opened,
  type Progress,
  type Saved,
} from "./protocol";
import { replayPage, sceneOf } from "./recording";

/** Each tab of the browser has a world of its own. */
const MOST_WORLDS = 4;
const PREVIEW_GRID = { width: 22, height: 14, each: 8 };

function whole(name: string, least: number, most: number): z.ZodInt {
  const error = `${name} must be a whole number from ${least} to ${counted(most)}.`;
  return z.int(error).min(least, error).max(most, error);
}

const index = z.int().min(0);
const PAGE_REQUEST = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("open"),
    replaces: index.optional(),
    choices: z.object({
      width: whole("The width", 1, LONGEST_SIDE).optional(),
      height: whole("The height", 1, LONGEST_SIDE).optional(),
      seed: z.string().optional(),
      preview: z.boolean().optional(),
      counts: z.array(z.tuple([z.string(), whole("A count", 0, MOST_CRITTERS)])).optional(),
    }),
  }),
  z.object({ kind: z.literal("frames"), world: index, from: index, to: index }),
  z.object({
    kind: z.literal("search"),
    world: index,
    to: index,
    from: index.optional(),
    species: index.optional(),
  }),
  z.object({ kind: z.literal("save"), world: index, to: index, shown: index.default(0) }),
]);

export class CritterWatchSession implements WatchSession {
  readonly page = PAGE;

  private readonly hosts: CapturingHosts;
  /** They compile the calls of every edition, which the run's own hosts may not. */
  private readonly builders: Hosts;
  /** The least recently used is first. */
  private readonly buffers = new Map<number, FrameBuffer>();
  private worlds = 0;
  private built?: { submission: Submission | undefined; available: AvailableSpecies };

  constructor(
    private readonly settings: Settings,
    private readonly run: WatchRun,
    private readonly followsCode = false,
  ) {
    this.hosts = new CapturingHosts(run.limits);
    this.builders = new Hosts(hostBindingsFor(), run.limits);
    run.closeAtEnd(this.hosts);
    run.closeAtEnd(this.builders);
  }

  async answer(
    request: unknown,
    submission: Submission | undefined,
  ): Promise<Opened | Progress | Saved> {
    const { data: parsed, error } = PAGE_REQUEST.safeParse(request);
    if (error) throw new UsageError(error.issues[0].message);
    if (parsed.kind === "open") return this.open(parsed.choices, submission, parsed.replaces);
    const buffer = this.bufferOf(parsed.world);
    if (parsed.kind === "frames") return buffer.between(parsed.from, parsed.to);
    if (parsed.kind === "search") return buffer.search(parsed.to, parsed);
    const recording = await buffer.recording(parsed.to, parsed.shown);
    const from = recording.frames[0].round;
    return { html: replayPage(recording), from, to: from + recording.frames.length - 1 };
  }

  private bufferOf(world: number): FrameBuffer {
    const buffer = this.buffers.get(world);
    if (!buffer)
      throw new UsageError("This world made way for those of other tabs. Press Restart.");
    this.buffers.delete(world);
    this.buffers.set(world, buffer);
    return buffer;
  }

  private async open(
    choices: Choices,
    submission: Submission | undefined,
    replaces = 0,
  ): Promise<Opened> {
    const { settings, run } = this;
    if (!this.built || this.built.submission !== submission) {
      this.built = {
        submission,
        available: await availableSpecies(settings, this.builders, submission, this.followsCode),
      };
    }
    const { available } = this.built;
    const { edition, candidates, notices, notes } = choices.preview
      ? forPreview(available, settings)
      : available;
    const grid = choices.preview ? PREVIEW_GRID : settings.grid;
    const { width = grid.width, height = grid.height, seed = run.seed } = choices;
    const chosen = new Map(choices.counts);
    const room = Math.min(width * height, MOST_CRITTERS);
    const share = Math.floor(room / candidates.filter(({ usual }) => usual).length);
    const offered = candidates.map((one) => ({
      ...one,
      // A student's species that has no described moves is not judged.
      ...(one.program &&
        run.hidden?.includes(`${one.species.name}/moves`) && {
          species: { ...one.species, moves: undefined },
        }),
      count: chosen.get(one.label) ?? (one.usual ? Math.min(grid.each, share) : 0),
    }));
    const players = offered.filter(({ count }) => count > 0);
    if (players.length === 0) {
      // The only species that was chosen may have just stopped compiling.
      const reasons = notices.map(({ message }) => message);
      throw new UsageError([...reasons, "Choose at least one critter that can play."].join("\n"));
    }
    const each = players.map(({ count }) => count);
    const critters = each.reduce((sum, count) => sum + count, 0);
    checkFit(critters, { width, height });
    if (critters > MOST_CRITTERS) {
      throw new UsageError(`The page can show ${counted(MOST_CRITTERS, "critter")} at most.`);
    }

    // It is the first world that `simulate` plays from the same seed.
    const setup = { edition, width, height, players, each, seed: subSeed(seed, "world", 0) };
    const title = submission?.files.length ? `Critters: ${submission.id}` : "Critters";
    const scene = { ...sceneOf(setup, { title, labels: players.map(({ label }) => label) }), seed };
    this.buffers.delete(replaces);
    if (this.buffers.size === MOST_WORLDS) this.buffers.delete([...this.buffers.keys()][0]);
    this.buffers.set(
      ++this.worlds,
      new FrameBuffer(this.hosts, setup, scene, submission?.files ?? []),
    );
    return {
      world: this.worlds,
      scene,
      offers: offered.map(({ label, program, count }) => ({
        label,
        file: program?.declaration.file.path,
        count,
      })),
      notices,
      notes,
      judged: players.some(({ program }) => program !== undefined),
    };
  }
}
