import { z } from "zod";
import { subSeed } from "../../../chance";
import type { Show, WatchRun } from "../../../grading/world";
import type { Submission } from "../../../intake/submission";
import { UsageError } from "../../../usage-error";
import { counted } from "../../../wording";
import type { Settings } from "../assignment/settings";
import { PAGE } from "./frame";
import { OverheardHosts } from "./overheard-hosts";
import {
  type Choices,
  LONGEST_SIDE,
  MOST_CRITTERS,
  type Opened,
  type Progress,
  type Question,
  type Saved,
} from "./protocol";
import { replayPage, sceneOf } from "./recording";
import { Reel } from "./reel";
import { type Roster, rosterOf } from "./roster";

/** Each tab of the browser has a world of its own. */
const MOST_WORLDS = 4;

function whole(name: string, least: number, most: number): z.ZodInt {
  const error = `${name} must be a whole number from ${least} to ${counted(most)}.`;
  return z.int(error).min(least, error).max(most, error);
}

const index = z.int().min(0);
const QUESTION: z.ZodType<Question> = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("open"),
    replaces: index.optional(),
    choices: z.object({
      width: whole("The width", 1, LONGEST_SIDE).optional(),
      height: whole("The height", 1, LONGEST_SIDE).optional(),
      seed: z.string().optional(),
      counts: z.array(z.tuple([z.string(), whole("A count", 0, MOST_CRITTERS)])).optional(),
    }),
  }),
  z.object({ kind: z.literal("frames"), world: index, from: index, to: index }),
  z.object({ kind: z.literal("search"), world: index, to: index }),
  z.object({ kind: z.literal("save"), world: index, to: index }),
]);

function checkRoom(critters: number, width: number, height: number): void {
  if (critters > width * height) {
    throw new UsageError(
      `${counted(critters, "critter")} do not fit in a world of ${width}x${height}.`,
    );
  }
  if (critters > MOST_CRITTERS) {
    throw new UsageError(`The page can show ${counted(MOST_CRITTERS, "critter")} at most.`);
  }
}

class CritterShow implements Show {
  readonly page = PAGE;

  private readonly hosts: OverheardHosts;
  /** The least recently used is first. */
  private readonly reels = new Map<number, Reel>();
  private worlds = 0;
  private built?: { submission: Submission | undefined; roster: Roster };

  constructor(
    private readonly settings: Settings,
    private readonly run: WatchRun,
  ) {
    this.hosts = new OverheardHosts(settings.edition.name, run.limits);
    run.closeAtEnd(this.hosts);
  }

  async answer(
    request: unknown,
    submission: Submission | undefined,
  ): Promise<Opened | Progress | Saved> {
    const { data: question, error } = QUESTION.safeParse(request);
    if (error) throw new UsageError(error.issues[0].message);
    if (question.kind === "open") return this.open(question.choices, submission, question.replaces);
    const reel = this.reelOf(question.world);
    if (question.kind === "frames") return reel.between(question.from, question.to);
    if (question.kind === "search") return reel.search(question.to);
    const recording = await reel.recording(question.to);
    const from = recording.frames[0].round;
    return { html: replayPage(recording), from, to: from + recording.frames.length - 1 };
  }

  private reelOf(world: number): Reel {
    const reel = this.reels.get(world);
    if (!reel) throw new UsageError("This world made way for those of other tabs. Press Restart.");
    this.reels.delete(world);
    this.reels.set(world, reel);
    return reel;
  }

  private async open(
    choices: Choices,
    submission: Submission | undefined,
    replaces = 0,
  ): Promise<Opened> {
    const { settings, run } = this;
    if (!this.built || this.built.submission !== submission) {
      this.built = { submission, roster: await rosterOf(settings, run.hosts, submission) };
    }
    const { candidates, notices, notes } = this.built.roster;
    const { edition, grid } = settings;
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
    checkRoom(
      each.reduce((sum, count) => sum + count, 0),
      width,
      height,
    );

    // It is the first world that `simulate` plays from the same seed.
    const plan = { edition, width, height, players, each, seed: subSeed(seed, "world", 0) };
    const title = submission?.files.length ? `Critters: ${submission.id}` : "Critters";
    const scene = { ...sceneOf(plan, { title, labels: players.map(({ label }) => label) }), seed };
    this.reels.delete(replaces);
    if (this.reels.size === MOST_WORLDS) this.reels.delete([...this.reels.keys()][0]);
    this.reels.set(++this.worlds, new Reel(this.hosts, plan, scene, submission?.files ?? []));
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

export function showOf(settings: Settings, run: WatchRun): Show {
  return new CritterShow(settings, run);
}
