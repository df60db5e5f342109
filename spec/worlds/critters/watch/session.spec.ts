import path from "node:path";
import type { WatchRun } from "../../../../src/grading/world";
import { Hosts } from "../../../../src/hosts/hosts";
import { readSubmission } from "../../../../src/intake/single";
import type { Submission } from "../../../../src/intake/submission";
import { assignmentOf } from "../../../../src/library/grading";
import { simulate } from "../../../../src/library/simulate";
import { countsOf } from "../../../../src/worlds/critters/watch/frame";
import type { Opened, Progress } from "../../../../src/worlds/critters/watch/protocol";
import { folderWith } from "../../../support/command";
import { ROOT } from "../../../support/fixtures";

const { task, limits } = assignmentOf({});
const hosts = new Hosts(task.hostBindings, limits);
const opened: { close(): Promise<void> }[] = [hosts];
const run: WatchRun = {
  seed: "critters",
  hosts,
  thorough: false,
  limits: { ...limits, callSeconds: 0.5 },
  closeAtEnd: (more) => opened.push(more),
};
const show = task.watch(run);
afterAll(() => Promise.all(opened.map((one) => one.close())));

const ANIMALS = ["Bear", "Lion", "Tiger", "FlyTrap", "Food"];
const sample = (name: string) => path.join(ROOT, "student-submissions", name);

/** The show builds a submission again only when it is a new object. */
const submissions = new Map<string, Submission>();
async function submissionAt(folder: string) {
  if (!submissions.has(folder)) submissions.set(folder, await readSubmission(folder));
  return submissions.get(folder);
}

async function open(folder?: string, choices: object = {}, shown = show) {
  const submission = folder === undefined ? undefined : await submissionAt(folder);
  const ask = async (request: object) => (await shown).answer(request, submission);
  const world = (await ask({ kind: "open", choices })) as Opened;
  async function until(request: object, done: (progress: Progress) => unknown) {
    for (;;) {
      const progress = (await ask({ ...request, world: world.world })) as Progress;
      if (done(progress)) return progress;
    }
  }
  return {
    ...world,
    ask,
    frame: async (to: number) =>
      (await until({ kind: "frames", from: to, to }, ({ frames }) => frames.length)).frames[0],
    search: (to: number) =>
      until({ kind: "search", to }, ({ firstWrong, played }) => firstWrong || played >= to),
  };
}

describe("the critter show", () => {
  it.each(["all-correct-java", "all-correct-typescript"])(
    "plays the world that simulate does, and finds no wrong move, for %s",
    async (name) => {
      const world = await open(sample(name));
      expect((await world.search(60)).firstWrong).toBeUndefined();
      const frame = await world.frame(60);
      expect(frame.allowed.some((allowed) => allowed !== 0)).toBe(true);
      const { population } = await simulate({ from: sample(name), rounds: 60 });
      expect(countsOf(frame, 6)).toEqual(world.scene.labels.map((one) => population[one].mean));
    },
  );

  it("finds the first wrong move of a faulty Lion", async () => {
    const world = await open(sample("lion-restarts-after-hop"));
    const { round, slot } = (await world.search(500)).firstWrong!;
    const frame = await world.frame(round);
    expect(world.scene.labels[frame.mover[slot]]).toBe("Lion");
    expect(frame.allowed[slot] & (1 << frame.action[slot])).toBe(0);
    expect((await world.frame(round - 1)).wrong).toBeUndefined();
  });

  it("does not judge moves whose check is hidden", async () => {
    const discreet = task.watch({ ...run, hidden: ["Lion/moves"] });
    const world = await open(sample("lion-restarts-after-hop"), {}, discreet);
    expect((await world.search(30)).firstWrong).toBeUndefined();
    const { mover, allowed } = await world.frame(30);
    const judged = mover.filter((_, slot) => allowed[slot] !== 0);
    expect(new Set(judged.map((one) => world.scene.labels[one]))).toEqual(
      new Set(["Bear", "Tiger"]),
    );
  });

  it("leaves out a species that does not compile, and shows its line", async () => {
    const { scene, offers, notices } = await open(sample("lion-does-not-compile"));
    expect(scene.labels).toEqual(["Bear", "Tiger", "FlyTrap", "Food", "Husky"]);
    expect(offers).toContainEqual({ label: "standard Lion", count: 0 });
    expect(notices).toMatchObject([{ source: { file: "Lion.java" } }]);
  });

  it("says why when the only species chosen does not compile", async () => {
    const counts = ["Bear", "Tiger", "FlyTrap", "Food", "Husky"].map((label) => [label, 0]);
    await expect(open(sample("lion-does-not-compile"), { counts })).rejects.toThrow(
      "Lion does not compile",
    );
  });

  it("ends a world at a hang, and can then play another", async () => {
    const folder = folderWith({
      "Husky.java": `public class Husky extends Critter {
        static int moves;
        public Action getMove(CritterInfo info) {
          System.out.println("move " + ++moves);
          while (moves == 3) {}
          return Action.HOP;
        } }`,
    });
    const counts = [...ANIMALS.map((label) => [label, 0]), ["Husky", 1]];
    const world = await open(folder, { counts });
    const { firstWrong, last } = await world.search(500);
    expect(last).toBe(firstWrong?.round);
    expect(await world.frame(last!)).toMatchObject({
      round: 3,
      printed: "move 3\n",
      crash: { fatal: true, message: expect.stringContaining("did not finish") },
    });
    expect((await (await open(folder, { counts })).frame(2)).crash).toBeUndefined();
  });

  it("mixes languages, and offers a critter that the assignment does not ask for", async () => {
    const folder = folderWith({
      "Husky.ts": `import { Critter } from "critter-grader";
        export class Husky extends Critter { toString() { return "H"; } }`,
      "Moth.java": `public class Moth extends Critter {
        public Moth() { System.out.println("flutter"); }
        public String toString() { return "M"; } }`,
    });
    const frame = await (await open(folder, { counts: [["Moth", 2]] })).frame(0);
    expect(frame.text.slice(-3)).toEqual(["H", "M", "M"]);
    expect(frame.printed).toBe("flutter\nflutter\n");
  });

  it("keeps only the latest rounds, and plays an earlier one again exactly", async () => {
    const world = await open(undefined, { width: 100, height: 100, counts: [["Food", 4880]] });
    const early = await world.frame(3);
    await world.frame(100);
    const saved = await world.ask({ kind: "save", world: world.world, to: 100 });
    expect(saved).toMatchObject({ from: 21, to: 100 });
    expect(await world.frame(3)).toEqual(early);
  });

  it("keeps two tabs' worlds apart", async () => {
    const folder = sample("static-fields-everywhere");
    const alone = await (await open(folder)).frame(10);
    const [one, other] = [await open(folder), await open(folder, { seed: "other" })];
    await one.frame(5);
    expect(await other.frame(10)).not.toEqual(alone);
    expect(await one.frame(10)).toEqual(alone);
  });

  it.each([
    [{ width: 0 }, "The width must be a whole number from 1 to 1,000."],
    [{ counts: [["Bear", 1.5]] }, "A count must be a whole number"],
    [{ counts: [["Bear", 2400]] }, "2,520 critters do not fit in a world of 60x40."],
    [{ width: 900, counts: [["Bear", 10_000]] }, "10,000 critters at most"],
  ])("refuses the choices %j", async (choices, message) => {
    await expect(open(undefined, choices)).rejects.toThrow(message);
  });
});
