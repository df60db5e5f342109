import type { Scenario } from "../../../species/protocol/scenario";
import { ownStateIn, viewOf } from "../engine/own-state";
import { OTHER } from "../engine/view";
import { isDescribed } from "../model/description";
import { compileRules, ruleAt, type RuleTable } from "../model/rule-table";
import { buildScenario, type MoveBuilder, type TestTarget } from "./move-builder";
import { type Trigger, triggersOf } from "./triggers";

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
  builder: MoveBuilder,
  ruleTable: RuleTable,
  { rule, front, view }: Trigger,
): number {
  const other = builder.anyView(front);
  const placed = viewOf(other, ownStateIn(view, builder.target.edition));
  return ruleAt(ruleTable, placed) === rule ? other : view;
}

export function fairnessRuns(target: TestTarget): FairnessRun[] {
  const { species, edition } = target;
  if (!isDescribed(species)) return [];
  const ruleTable = compileRules(species.moves);
  const triggers = triggersOf(ruleTable, edition);
  const random = triggers.filter(({ rule }) => ruleTable.choices[rule].weights.length > 0);

  return random.map((trigger, index) => {
    const name = `fairness ${trigger.rule} ${trigger.front}`;
    // An infection would carry the critter out of a rule that asks for an infect count.
    const others = triggers.filter(
      (t) => t !== trigger && (t.front !== OTHER || ruleTable.topExtras === 0),
    );
    const life = (draws: number, argumentList: number): Scenario =>
      buildScenario(target, `${name} ${draws}`, (builder) => {
        const critter = builder.bornFor(trigger.view, argumentList);
        let view = trigger.view;
        for (let draw = 0; draw < draws; draw++) {
          const change = draw < 50 ? -1 : builder.chance.below(16);
          if (change === 0 && others.length > 0)
            builder.move(critter, builder.chance.pick(others).view);
          if (change >= 12) view = varied(builder, ruleTable, trigger);
          builder.move(critter, view);
        }
      });
    const newborns = buildScenario(target, `${name} newborns`, (builder) => {
      for (let count = 0; count < NEWBORNS; count++) {
        builder.move(builder.bornFor(trigger.view, count + 1), trigger.view);
      }
    });
    return {
      trigger,
      lives: [life(DRAWS, index + 1), life(SECOND_CRITTER_DRAWS, index)],
      newborns,
    };
  });
}
