import { settingsOf } from "../../src/worlds/game-plans/assignment/settings";
import { messageOf } from "../../src/worlds/game-plans/checks/scenario-check";
import { ScenarioRun } from "../../src/worlds/game-plans/engine/scenario-run";
import { parsePlan } from "../../src/worlds/game-plans/language/parse";

/** Why a plan fails these steps, if it does. The plan's standard form must do just the same. */
export function failureOf(text: string, steps: string) {
  const settings = settingsOf({ scenarios: { one: { steps } } }, { folder: "." });
  const play = (source: string) => {
    const { plan, problems, meanings } = parsePlan(source, { ...settings, kinds: [] });
    expect([source, problems.filter(({ level }) => level === "error")]).toEqual([source, []]);
    const run = new ScenarioRun(plan, settings.scenarios[0], "spec").finish();
    const places = run.game.field.sprites.map(({ kind, x, y }) => `${kind} ${x} ${y}`);
    const map = source.slice(plan.sentences.at(-1)?.end);
    return {
      failure: run.failed ? messageOf(run) : undefined,
      places,
      standard: meanings.join(" ") + map,
    };
  };
  const own = play(text);
  expect(play(own.standard)).toEqual(own);
  return own.failure;
}
