import type { EditionName } from "../engine/edition";
import { LEFT } from "../engine/view";
import type { Reading } from "../checks/look-oracle";
import { clutter } from "../generation/triggers";
import type { Look, Rule } from "../model/description";
import type { PatternFault } from "../model/reference-model";
import { actionsIn, StateMachine, ViewSpace } from "../model/state-machine";
import { NO_RULE, ruleAt, type RuleTable } from "../model/rule-table";

/* Whether a changed version of a species really behaves differently, decided without sampling. */

export interface Moves {
  readonly rules: readonly Rule[];
  readonly patternFault?: PatternFault;
}

export type Difference =
  /** It can make a move that is not allowed, or makes only allowed ones but with other odds. */
  | { readonly kind: "move" | "odds"; readonly views: readonly number[] }
  | { readonly kind: "none" | "undecided" };

const MOST_STATES = 50_000;

function oddsOf({ choices }: RuleTable, rule: number, allowed: number): string {
  const { actions = [], weights = [] } = choices.at(rule) ?? {};
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return actionsIn(allowed)
    .map((action) => `${action} ${total === 0 ? 1 : weights[actions.indexOf(action)] / total}`)
    .join();
}

/** One view for each way in which the two can be led on from a stance. */
function inputsOf(
  space: ViewSpace,
  one: RuleTable,
  other: RuleTable,
): (stance: number) => number[] {
  const known = new Map<number, number[]>();
  return (stance) => {
    const plainest = new Map<number, number>();
    for (const view of known.has(stance) ? [] : space.viewsFrom(stance)) {
      const key = (ruleAt(one, view) << 10) | (ruleAt(other, view) << 2) | (view & 3);
      if (clutter(view) <= clutter(plainest.get(key) ?? view)) plainest.set(key, view);
    }
    const views = known.get(stance) ?? [...plainest.values()];
    known.set(stance, views);
    return views;
  };
}

/** Walks both machines together, from every birth, over every view that a world could show. */
export function differenceOf(
  rules: readonly Rule[],
  version: Moves,
  edition: EditionName,
): Difference {
  const [right, changed] = [
    new StateMachine(rules),
    new StateMachine(version.rules, version.patternFault),
  ];
  const top = Math.max(right.ruleTable.topExtras, changed.ruleTable.topExtras);
  const space = new ViewSpace([...rules, ...version.rules], top, edition);
  const inputs = inputsOf(space, right.ruleTable, changed.ruleTable);
  const { patternFault } = version;
  if (patternFault?.kind === "shared") {
    // Newborns that fire the rule once each should all give its first action, and give them all.
    const view = space.stances
      .flatMap(inputs)
      .find((one) => ruleAt(right.ruleTable, one) === patternFault.rule);
    const same = view === undefined || new Set(rules[patternFault.rule].actions).size === 1;
    return same ? { kind: "none" } : { kind: "move", views: [view] };
  }

  const queue = space.stances.map((stance) => ({
    stance,
    places: [right.start, changed.start],
    past: [] as number[],
  }));
  const keyOf = ({ stance, places }: (typeof queue)[number]): string =>
    `${stance} ${places.join(" ")}`;
  const seen = new Set(queue.map(keyOf));
  let odds: Difference | undefined;
  for (const { stance, places, past } of queue) {
    if (seen.size > MOST_STATES) return odds ?? { kind: "undecided" };
    for (const view of inputs(stance)) {
      const [wanted, given] = [right.step(places[0], view), changed.step(places[1], view)];
      const answers = given.rule === NO_RULE ? 1 << LEFT : given.allowed;
      const views = [...past, view];
      if (answers & ~wanted.allowed) return { kind: "move", views };
      const fair = oddsOf(right.ruleTable, wanted.rule, wanted.allowed);
      if (wanted.rule !== NO_RULE && fair !== oddsOf(changed.ruleTable, given.rule, answers)) {
        odds ??= { kind: "odds", views };
      }
      for (const action of actionsIn(answers)) {
        const next = {
          stance: space.stanceAfter(view, action),
          places: [wanted.places, given.places],
          past: views,
        };
        if (seen.has(keyOf(next))) continue;
        seen.add(keyOf(next));
        queue.push(next);
      }
    }
  }
  return odds ?? { kind: "none" };
}

/** What a look that chance has no part in can show at an age, whatever else has happened. */
function shownAt({ look, offset = 0, sticks }: Reading, moves: number): string {
  if (look.kind === "constant") return JSON.stringify([look.value, look.value]);
  if (look.kind === "flag") return JSON.stringify([look.ifTrue, look.ifFalse]);
  if (look.kind === "afterInfecting") return JSON.stringify([look.first, look.then]);
  const [period, { length }] = [Math.floor(Math.max(0, moves + offset) / look.every), look.values];
  const value = look.values[sticks ? Math.min(period, length - 1) : period % length];
  return JSON.stringify([value, value]);
}

/** The same question for a usual mistake in a colour or a text. `answers` has a bit an action. */
export function lookDiffers(look: Look, version: Reading, answers: number): boolean {
  if (version.deaf !== undefined && ((answers >> version.deaf) & 1) === 0) return false;
  // Drawing one move early changes nothing where every move draws.
  if (look.kind === "oneOf") return look.every > 1 || version.offset !== 1;
  if (look.kind !== "cycle") return shownAt({ look }, 0) !== shownAt(version, 0);
  if (version.deaf !== undefined) return new Set(look.values).size > 1;
  const bothLaps = look.every * (look.every + 1) * look.values.length;
  for (let moves = 0; moves <= bothLaps + 1; moves++) {
    if (shownAt({ look }, moves) !== shownAt(version, moves)) return true;
  }
  return false;
}
