import { readFileSync } from "node:fs";
import path from "node:path";
import { weaver } from "../scripts/plan-players";
import { samplePlans } from "../scripts/sample-plans";
import { Game } from "../src/worlds/game-plans/engine/game";
import { FRAMES_A_SECOND } from "../src/worlds/game-plans/engine/sprite";
import { parsePlan } from "../src/worlds/game-plans/language/parse";

const FRAMES = 30_000;

/** Plays games with no display, one after another, against the clock of a game on screen. */
function timesRealTime(text: string): number {
  const { plan } = parsePlan(text);
  const began = performance.now();
  for (let played = 0; played < FRAMES;) {
    const game = new Game(plan, String(played));
    for (; game.status === "running" && played < FRAMES; played++) game.step(weaver(game.field));
  }
  return FRAMES / FRAMES_A_SECOND / ((performance.now() - began) / 1000);
}

export async function run(): Promise<void> {
  const samples = samplePlans()?.games;
  for (const name of ["bones", "kitten", "stars"] as const) {
    const text =
      samples?.[name] ??
      readFileSync(path.join(__dirname, `../fixtures/game-plans/${name}.txt`), "utf8");
    const speed = Math.round(timesRealTime(text));
    console.log(`game plan ${name} (${samples ? "sample" : "fixture"}): ${speed} times real time`);
  }
}
