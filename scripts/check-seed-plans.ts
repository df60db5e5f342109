// Runs the sample plans that lie outside the repository, in ../shared, against what is known of them.
import { WORLDS } from "../src/worlds/list";
import { loadAssignment } from "../src/assignment/load";
import { Hosts } from "../src/hosts/hosts";
import { Game } from "../src/worlds/game-plans/engine/game";
import { parsePlan } from "../src/worlds/game-plans/language/parse";
import { batter, forager, type Player, weaver } from "./plan-players";
import { samplePlans, SAMPLES } from "./sample-plans";

const tally = { passed: 0, failed: 0 };

function expect(what: string, holds: boolean, seen: unknown): void {
  tally[holds ? "passed" : "failed"]++;
  console.log(holds ? `ok    ${what}` : `FAIL  ${what}: ${JSON.stringify(seen)}`);
}

async function faultsOf(name: string, text: string): Promise<string[]> {
  const { task, limits } = loadAssignment(WORLDS, `plans-${name}`);
  const examine = task.examiner({
    seed: "critters",
    hosts: new Hosts(undefined, limits),
    thorough: false,
  });
  const documents = [{ path: "plan.txt", text }];
  const { verdicts } = await examine({ id: name, files: [], documents, notes: [], unread: [] });
  return [...verdicts].filter(([, { status }]) => status !== "passed").map(([id]) => id);
}

async function expectFaults(
  what: string,
  name: string,
  text: string,
  ids: string[],
): Promise<void> {
  const faults = await faultsOf(name, text);
  expect(what, faults.join() === ids.join(), faults);
}

function endings(text: string, player: Player, seeds: number): string[] {
  const { plan } = parsePlan(text);
  return Array.from({ length: seeds }, (_, index) => {
    const game = new Game(plan, String(index + 1));
    while (game.status === "running" && game.field.frame < 15_000) game.step(player(game.field));
    return `${game.status} at ${game.field.frame} with ${game.field.score}`;
  });
}

async function checkGame(name: string, text: string): Promise<void> {
  const { problems, plan } = parsePlan(text);
  expect(`${name} parses with no error or warning`, problems.length === 0, problems);
  await expectFaults(`${name} passes plans-${name}`, name, text, []);
  for (const { text: words, start, end, line } of plan.sentences) {
    if (
      !/score|win|lose|over\b|explodes|destroys|topaz collides|becomes not c+w_locked/.test(words)
    )
      continue;
    const faults = await faultsOf(name, text.slice(0, start) + text.slice(end));
    expect(`${name} fails without line ${line}`, faults.length > 0, faults);
  }
}

async function checkLesson({
  base,
  methods,
}: {
  base: string;
  methods: string[][];
}): Promise<void> {
  for (const [index, method] of methods.entries()) {
    await expectFaults(
      `method ${index + 1} passes plans-carrots`,
      "carrots",
      [base, ...method].join("\n"),
      [],
    );
  }
  await expectFaults("no replenishing fails", "carrots", base, ["Carrots/refill", "Carrots/again"]);
  const stuck = [base, ...methods[2].filter((sentence) => !sentence.startsWith("Otherwise"))].join(
    "\n",
  );
  await expectFaults("no Otherwise fails", "carrots", stuck, ["Carrots/once"]);
}

function checkPlay({ bones, kitten, stars }: Record<string, string>): void {
  for (const [name, text, player] of [
    ["bones", bones, forager],
    ["kitten", kitten, batter],
  ] as const) {
    const lost = endings(text, () => [], 100).filter((end) => end.startsWith("lost")).length;
    expect(`${name} with no keys is lost on all 100 seeds`, lost === 100, lost);
    const won = endings(text, player, 100).filter((end) => end.startsWith("won")).length;
    expect(`${name} is won by a bot on at least 60 of 100 seeds (${won})`, won >= 60, won);
  }
  const scripts: [string, Player, string][] = [
    ["no keys", () => [], "running at 15000 with 0"],
    ["left held", () => ["left"], "lost at 52 "],
    ["right held", () => ["right"], "lost at 21 "],
    ["weaving", weaver, "won at 788 "],
  ];
  for (const [what, player, wanted] of scripts) {
    const [end] = endings(stars, player, 1);
    expect(`stars with ${what} is ${wanted}`, end.startsWith(wanted), end);
  }
}

async function main(): Promise<void> {
  const samples = samplePlans();
  expect(`${SAMPLES} holds the sample plans`, samples !== undefined, "no such file");
  if (samples) {
    for (const [name, text] of Object.entries(samples.games)) await checkGame(name, text);
    await checkLesson(samples.lesson);
    checkPlay(samples.games);
  }
  console.log(`seed plans: ${tally.passed} passed, ${tally.failed} failed`);
  process.exitCode = tally.failed > 0 ? 1 : 0;
}

void main();
