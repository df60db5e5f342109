import { readFileSync } from "node:fs";
import path from "node:path";
import { grazer, type Player, weaver } from "../scripts/plan-players";
import { samplePlans } from "../scripts/sample-plans";
import { Game } from "../src/worlds/game-plans/engine/game";
import { FRAMES_A_SECOND } from "../src/worlds/game-plans/engine/sprite";
import { parsePlan } from "../src/worlds/game-plans/language/parse";

const FRAMES = 30_000;
const GOAL = 200;

/** Plays games with no display, one after another, and sets processor time against the game's clock. */
function timesRealTime(text: string, player: Player): number {
  const { plan } = parsePlan(text);
  const began = process.cpuUsage();
  for (let played = 0; played < FRAMES;) {
    const game = new Game(plan, String(played));
    for (; game.status === "running" && played < FRAMES; played++) game.step(player(game.field));
  }
  const { user, system } = process.cpuUsage(began);
  return FRAMES / FRAMES_A_SECOND / ((user + system) / 1e6);
}

function fixture(name: string): string {
  return readFileSync(path.join(__dirname, `../fixtures/game-plans/${name}.txt`), "utf8");
}

export async function run(): Promise<void> {
  const samples = samplePlans();
  const report = (name: string, sample: string | undefined, player: Player): void => {
    const speed = Math.round(timesRealTime(sample ?? fixture(name), player));
    const source = sample === undefined ? "fixture" : "sample";
    console.log(
      `game plan ${name} (${source}): ${speed} times real time${speed < GOAL ? `, short of ${GOAL}` : ""}`,
    );
  };
  for (const name of ["bones", "kitten", "stars"] as const)
    report(name, samples?.games[name], weaver);
  ["carrot", "rabbit", "mole", "roaming-mole"].forEach((planter, index) => {
    const sample = samples && [samples.lesson.base, ...samples.lesson.methods[index]].join("\n");
    report(`carrots-${planter}-replants`, sample, grazer);
  });
  report("platforms", undefined, ({ frame }) => [frame % 400 < 150 ? "right" : "left", "space"]);
}
