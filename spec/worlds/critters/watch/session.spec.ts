import path from "node:path";
import { gunzipSync } from "node:zlib";
import type { WatchRun } from "../../../../src/grading/world";
import { Hosts } from "../../../../src/hosts/hosts";
import { readSubmission } from "../../../../src/intake/single";
import type { Submission } from "../../../../src/intake/submission";
import { assignmentOf } from "../../../../src/library/grading";
import { simulate } from "../../../../src/library/simulate";
import { countsOf } from "../../../../src/species/watch/frame";
import type { Opened, Progress } from "../../../../src/species/watch/protocol";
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
    search: (to: number, search = {}) =>
      until(
        { kind: "search", to, ...search },
        ({ firstWrong, played }) => firstWrong || played >= to,
      ),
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

  it("finds the next wrong move of one species, and none of a species that is right", async () => {
    const world = await open(sample("lion-restarts-after-hop"));
    const [bear, lion] = ["Bear", "Lion"].map((name) => world.scene.labels.indexOf(name));
    const first = (await world.search(500, { species: lion })).firstWrong!;
    const next = (await world.search(500, { species: lion, from: first.round + 1 })).firstWrong!;
    const frames = [];
    for (let round = first.round + 1; round <= next.round; round++)
      frames.push(await world.frame(round));
    expect(frames.map(({ wrong }) => wrong).filter((slot) => slot !== undefined)).toEqual([
      next.slot,
    ]);
    expect(frames.at(-1).mover[next.slot]).toBe(lion);
    expect((await world.search(next.round + 20, { species: bear })).firstWrong).toBeUndefined();
  });

  it("answers the calls of another edition, and says that the assignment lacks them", async () => {
    const husky = `public class Husky extends Critter {
      public Action getMove(CritterInfo info) { return info.frontThreat() ? Action.INFECT : Action.HOP; } }`;
    const world = await open(folderWith({ "Husky.java": husky }));
    expect(world.notes).toEqual([expect.stringContaining("Husky.java:2 calls frontThreat()")]);
    expect((await world.search(10)).firstWrong).toBeUndefined();
    expect(Math.min(...(await world.frame(10)).view)).toBeGreaterThanOrEqual(0);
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

  it("plays again exactly, and saves, the rounds that it no longer keeps", async () => {
    const world = await open(undefined, { width: 100, height: 100, counts: [["Food", 4880]] });
    const early = await world.frame(3);
    await world.frame(100);
    expect(await world.frame(3)).toEqual(early);
    const saved = await world.ask({ kind: "save", world: world.world, to: 100, shown: 3 });
    expect(saved).toMatchObject({ from: 0, to: 100 });
    const { data } = JSON.parse(/id="data">(.*?)<\/script>/.exec(saved.html)[1]);
    const { seed, frames } = JSON.parse(gunzipSync(Buffer.from(data, "base64")).toString());
    expect([seed, frames.map(({ round }) => round)]).toEqual(["critters", [...Array(101).keys()]]);
    expect(frames[3]).toEqual(early);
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
