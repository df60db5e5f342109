import { possibleView } from "../engine/edition";
import { OTHER } from "../engine/view";
import { isDescribed } from "../model/description";
import { ruleAt, type RuleTable, compileRules } from "../model/rule-table";
import type { Scenario } from "../protocol/scenario";
import { type ScenarioBuilder, type TestTarget, buildScenario } from "./scenario-builder";
import { birthFor, type Trigger, triggersOf } from "./triggers";

/** Odds of 5/11 for 1/2 then escape less than once in ten thousand times. See docs/checks.md. */
const DRAWS = 12_000;
const SECOND_CRITTER_DRAWS = 600;
const NEWBORNS = 200;

/** One random rule, with one thing in front. */
export interface FairnessRun {
  readonly trigger: Trigger;
  /** One critter each. Two that share a constant seed would count the same draws twice. */
  readonly lives: readonly Scenario[];
  /** Many critters, which choose once each. */
  readonly newborns: Scenario;
}

/** A view with the trigger's front, and other sides where the rule allows them. */
function varied(
  script: ScenarioBuilder,
  ruleTable: RuleTable,
  { rule, front, view, whole }: Trigger,
): number {
  const other = script.anyView(front);
  const placed = possibleView(other | (whole ^ view), script.stage.edition);
  return ruleAt(ruleTable, placed) === rule ? other : view;
}

export function fairnessRuns(stage: TestTarget): FairnessRun[] {
  const { species, edition } = stage;
  if (!isDescribed(species)) return [];
  const ruleTable = compileRules(species.moves);
  const triggers = triggersOf(ruleTable, edition);
  const random = triggers.filter(({ rule }) => ruleTable.choices[rule].weights.length > 0);
  const takesBoolean = species.flag !== undefined;

  return random.map((trigger, index) => {
    const name = `fairness ${trigger.rule} ${trigger.front}`;
    // An infection would carry the critter out of a rule that asks for an infect count.
    const others = triggers.filter(
      (t) => t !== trigger && (t.front !== OTHER || ruleTable.topExtras === 0),
    );
    const life = (draws: number, flag: boolean): Scenario =>
      buildScenario(stage, `${name} ${draws}`, (script) => {
        const critter = script.born(birthFor(trigger.whole, edition, takesBoolean && flag));
        let view = trigger.view;
        for (let draw = 0; draw < draws; draw++) {
          const change = draw < 50 ? -1 : script.chance.below(16);
          if (change === 0 && others.length > 0)
            script.move(critter, script.chance.pick(others).view);
          if (change >= 12) view = varied(script, ruleTable, trigger);
          script.move(critter, view);
        }
      });
    const newborns = buildScenario(stage, `${name} newborns`, (script) => {
      for (let count = 0; count < NEWBORNS; count++) {
        const flag = takesBoolean && count % 2 === 0;
        script.move(script.born(birthFor(trigger.whole, edition, flag)), trigger.view);
      }
    });
    const first = index % 2 === 0;
    return { trigger, lives: [life(DRAWS, first), life(SECOND_CRITTER_DRAWS, !first)], newborns };
  });
}
