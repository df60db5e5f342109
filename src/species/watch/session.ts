import { z } from "zod";
import type { WatchSession } from "../../grading/world";
import type { Submission } from "../../intake/submission";
import { UsageError } from "../../usage-error";
import { counted } from "../../wording";
import type { Offered } from "./chosen-world";
import type { Recording } from "./frame";
import {
  type Choices,
  LONGEST_SIDE,
  MOST_CRITTERS,
  type Opened,
  type Progress,
  type Saved,
  type Search,
} from "./protocol";
import { replayPage } from "./replay-page";

/** Each tab of the browser has a world of its own. */
const MOST_WORLDS = 4;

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

/** The rounds of one world, which are played when they are asked for. */
export interface Rounds {
  between(from: number, to: number): Promise<Progress>;
  /** Plays on until a move is wrong. */
  search?(to: number, search: Search): Promise<Progress>;
  /** The rounds up to `last`, or as many as fit with round `shown` among them. */
  recording(last: number, shown: number): Promise<Recording>;
}

export interface NewWorld extends Pick<Opened, "scene" | "notices" | "notes"> {
  readonly buffer: Rounds;
  readonly offered: readonly Offered[];
}

/** Answers the page of any family of critters. */
export abstract class SpeciesWatchSession implements WatchSession {
  abstract readonly page: string;

  /** The least recently used is first. */
  private readonly buffers = new Map<number, Rounds>();
  private worlds = 0;

  async answer(
    request: unknown,
    submission: Submission | undefined,
  ): Promise<Opened | Progress | Saved> {
    const { data: parsed, error } = PAGE_REQUEST.safeParse(request);
    if (error) throw new UsageError(error.issues[0].message);
    if (parsed.kind === "open")
      return this.keep(await this.open(parsed.choices, submission), parsed.replaces);
    const buffer = this.bufferOf(parsed.world);
    if (parsed.kind === "frames") return buffer.between(parsed.from, parsed.to);
    if (parsed.kind === "search")
      return buffer.search?.(parsed.to, parsed) ?? buffer.between(parsed.to, parsed.to);
    const recording = await buffer.recording(parsed.to, parsed.shown);
    const from = recording.frames[0].round;
    return { html: replayPage(this.page, recording), from, to: from + recording.frames.length - 1 };
  }

  protected abstract open(choices: Choices, submission: Submission | undefined): Promise<NewWorld>;

  private bufferOf(world: number): Rounds {
    const buffer = this.buffers.get(world);
    if (!buffer)
      throw new UsageError("This world made way for those of other tabs. Press Restart.");
    this.buffers.delete(world);
    this.buffers.set(world, buffer);
    return buffer;
  }

  private keep({ buffer, scene, offered, notices, notes }: NewWorld, replaces = 0): Opened {
    this.buffers.delete(replaces);
    if (this.buffers.size === MOST_WORLDS) this.buffers.delete([...this.buffers.keys()][0]);
    this.buffers.set(++this.worlds, buffer);
    const offers = offered.map(({ label, program, count }) => ({
      label,
      file: program?.declaration.file.path,
      count,
    }));
    const judged = offers.some(({ file, count }) => file !== undefined && count > 0);
    return { world: this.worlds, scene, offers, notices, notes, judged };
  }
}
