import { memoized } from "../../../memoized";
import { SearchQueue } from "../../../verification/search-queue";
import { type ActionSet, actionsIn, allows, onlyAction } from "../engine/action-set";
import type { Edition } from "../engine/edition";
import { frontOf, LEFT } from "../engine/view";
import type { Look, Rule } from "../model/description";
import { PossibleViews } from "../model/possible-views";
import { lookValue, type Reading } from "../model/reading";
import type { PatternFault } from "../model/reference-model";
import { representatives } from "../model/representative";
import { NO_RULE, ruleAt, type RuleTable } from "../model/rule-table";
import { StateMachine } from "../model/state-machine";

/* Whether a mutant is equivalent to its species, decided without sampling. */

export interface Moves {
  readonly rules: readonly Rule[];
  readonly patternFault?: PatternFault;
}

export type Difference =
  /** It can make a move that is not allowed, or makes only allowed ones but with other odds. */
  | { readonly kind: "move" | "odds"; readonly views: readonly number[] }
  | { readonly kind: "none" | "undecided" };

const MOST_STATES = 50_000;

function oddsOf({ choices }: RuleTable, rule: number, allowed: ActionSet): string {
  const { actions = [], weights = [] } = choices.at(rule) ?? {};
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return actionsIn(allowed)
    .map((action) => `${action} ${total === 0 ? 1 : weights[actions.indexOf(action)] / total}`)
    .join();
}

/** Searches the product of both machines, from every birth, over every view that a world could show. */
export function differenceOf(rules: readonly Rule[], mutant: Moves, edition: Edition): Difference {
  const { patternFault } = mutant;
  const [right, changed] = [new StateMachine(rules), new StateMachine(mutant.rules, patternFault)];
  const top = Math.max(right.ruleTable.topExtras, changed.ruleTable.topExtras);
  const space = new PossibleViews([...rules, ...mutant.rules], top, edition);
  const classOf = (view: number): string =>
    `${ruleAt(right.ruleTable, view)} ${ruleAt(changed.ruleTable, view)} ${frontOf(view)}`;
  const inputsFrom = memoized((ownState: number) => [
    ...representatives(space.viewsFrom(ownState), classOf).values(),
  ]);
  const ownStates = space.ownStates.all();
  if (patternFault?.kind === "shared") {
    // Newborns that fire the rule once each should all give its first action. The mutant's do not.
    const view = ownStates
      .flatMap(inputsFrom)
      .find((one) => ruleAt(right.ruleTable, one) === patternFault.rule);
    const same = view === undefined || new Set(rules[patternFault.rule].actions).size === 1;
    return same ? { kind: "none" } : { kind: "move", views: [view] };
  }

  const queue = new SearchQueue(
    ({ ownState, places }) => `${ownState} ${places.join(" ")}`,
    ownStates.map((ownState) => ({
      ownState,
      places: [right.start, changed.start],
      past: [] as number[],
    })),
  );
  let odds: Difference | undefined;
  for (const { ownState, places, past } of queue) {
    if (queue.size > MOST_STATES) return odds ?? { kind: "undecided" };
    for (const view of inputsFrom(ownState)) {
      const [wanted, given] = [right.step(places[0], view), changed.step(places[1], view)];
      const answers = given.rule === NO_RULE ? onlyAction(LEFT) : given.allowed;
      const views = [...past, view];
      if (!actionsIn(answers).every((action) => allows(wanted.allowed, action)))
        return { kind: "move", views };
      const fair = oddsOf(right.ruleTable, wanted.rule, wanted.allowed);
      if (wanted.rule !== NO_RULE && fair !== oddsOf(changed.ruleTable, given.rule, answers)) {
        odds ??= { kind: "odds", views };
      }
      for (const action of actionsIn(answers)) {
        const next = space.ownStates.after(view, action);
        queue.add({ ownState: next, places: [wanted.places, given.places], past: views });
      }
    }
  }
  return odds ?? { kind: "none" };
}

/** The same question for a mutant of a color or a text. `canInfect` is about the species' rules. */
export function lookDiffers(look: Look, mutant: Reading, canInfect: boolean): boolean {
  if (mutant.uncountedAction !== undefined && !canInfect) return false;
  // Drawing one move early changes nothing where every move draws.
  if (look.kind === "oneOf") return look.every > 1 || mutant.offset !== 1;
  if (look.kind === "cycle" && mutant.uncountedAction !== undefined)
    return new Set(look.values).size > 1;
  const bothLaps = look.kind === "cycle" ? look.every * (look.every + 1) * look.values.length : 0;
  for (let moves = 0; moves <= bothLaps + 1; moves++) {
    for (const either of [false, true]) {
      const life = { moves, argumentList: Number(either), hasInfected: either };
      const mutated = lookValue(mutant, { ...life, moves: moves + (mutant.offset ?? 0) });
      if (lookValue({ look }, life) !== mutated) return true;
    }
  }
  return false;
}
