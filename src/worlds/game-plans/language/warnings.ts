import {
  type Action,
  COLORS,
  type Condition,
  consequencesOf,
  nounsOf,
  type Plan,
} from "../engine/rules";
import type { Diagnostic } from "./tokenizer";
import { didYouMean } from "./suggestions";

const BUILT_IN = new Set(["speed", "angle", "position_x", "position_y"]);
const BUILT_IN_ATTRIBUTES = new Set([
  ...BUILT_IN,
  ...COLORS,
  "invisible",
  "fast",
  "slow",
  "frozen",
]);

interface Use {
  readonly kind: string;
  readonly attribute: string;
  readonly at: number;
}

function usesIn(plan: Plan): { tested: Use[]; set: Use[] } {
  const [tested, set]: Use[][] = [[], []];
  const note = (clause: Condition | Action, own: Use[]): void => {
    for (const noun of nounsOf(clause)) {
      const isNew = clause.type === "insert" && noun === clause.whom;
      for (const trait of noun.traits) (isNew ? set : tested).push({ ...trait, kind: noun.kind });
    }
    if (clause.type === "become" && !clause.value) return;
    if ("attribute" in clause && clause.who) own.push({ ...clause, kind: clause.who.kind });
    if ("to" in clause && typeof clause.to !== "number" && clause.to.who) {
      tested.push({ ...clause.to, kind: clause.to.who.kind });
    }
  };
  plan.rules.forEach(({ conditions }) => conditions.forEach((one) => note(one, tested)));
  actionsOf(plan).forEach((action) => note(action, set));
  for (const { who } of plan.groups)
    set.push(...who.traits.map((one) => ({ ...one, kind: who.kind })));
  return { tested, set };
}

function actionsOf(plan: Plan): Action[] {
  return [...plan.starts, ...consequencesOf(plan).flatMap(({ actions }) => actions)];
}

function unmatched(uses: Use[], others: Use[], exempt: ReadonlySet<string>): Use[] {
  const keyOf = ({ kind, attribute }: Use): string => `${kind} ${attribute}`;
  const seen = new Set(others.map(keyOf));
  return uses.filter(
    (use) => !exempt.has(use.attribute) && !seen.has(keyOf(use)) && seen.add(keyOf(use)),
  );
}

function attributeWarnings(plan: Plan): Diagnostic[] {
  const { tested, set } = usesIn(plan);
  const names = new Set(set.map(({ attribute }) => attribute));
  return [
    ...unmatched(tested, set, BUILT_IN).map(({ kind, attribute, at }) => ({
      at,
      message: `This asks about "${attribute}", but nothing ever sets that for the ${kind}.${didYouMean(attribute, names)}`,
    })),
    ...unmatched(set, tested, BUILT_IN_ATTRIBUTES).map(({ kind, attribute, at }) => ({
      at,
      message: `This sets "${attribute}" for the ${kind}, but no sentence asks about it.${didYouMean(attribute, [...BUILT_IN_ATTRIBUTES, "eaten", "destroyed"])}`,
    })),
  ];
}

function changesScore(action: Action): boolean {
  return (action.type === "add" || action.type === "set") && !action.who;
}

function stuckStates(plan: Plan): Diagnostic[] {
  const all = actionsOf(plan);
  const drivers = plan.rules.filter(
    ({ conditions, actions }) =>
      conditions.every(({ type }) => type === "state") &&
      actions.some((action) => action.type === "insert" || changesScore(action)),
  );
  const switches = plan.rules
    .filter(
      ({ conditions }) => conditions.length > 0 && !conditions.some(({ type }) => type === "key"),
    )
    .flatMap(({ actions }) => actions);
  return switches.flatMap((on) => {
    if (on.type !== "become" || !on.value || on.seconds !== undefined) return [];
    const { attribute, who, at } = on;
    const isAbout = (clause: Condition | Action): boolean =>
      clause.who?.kind === who.kind && "attribute" in clause && clause.attribute === attribute;
    const drives = drivers.some(
      ({ conditions, actions }) =>
        conditions.some((one) => isAbout(one) && "value" in one && one.value) &&
        !actions.some((one) => one.type === "remove" && one.who.kind === who.kind),
    );
    const cleared = all.some(
      (off) => off.type === "become" && isAbout(off) && !off.value && !plan.starts.includes(off),
    );
    if (!drives || cleared || COLORS.includes(attribute)) return [];
    const message = `The ${who.kind} stays "${attribute}" for ever. After this sentence, add: Otherwise, the ${who.kind} is not ${attribute}.`;
    return [{ at, message }];
  });
}

function noWayToWin(plan: Plan): Diagnostic[] {
  const wins = (actions: readonly Action[] = []): boolean =>
    actions.some((action) => action.type === "end" && action.status === "won");
  if (plan.rules.some(({ otherwise }) => wins(otherwise?.actions))) return [];
  const actions = consequencesOf(plan).flatMap((one) => one.actions);
  const obstacleIn = (condition: Condition): string | undefined => {
    if (condition.type === "compare" && !condition.who && !actions.some(changesScore)) {
      return "nothing changes the score";
    }
    if (condition.type !== "gone" && condition.type !== "removal") return undefined;
    const { kind } = condition.who;
    const goes = actions.some(
      (one) =>
        (one.type === "remove" && one.who.kind === kind) ||
        (one.type === "destroy" && one.whom.kind === kind),
    );
    return goes ? undefined : `nothing removes the ${kind}`;
  };
  const winning = plan.rules.filter((rule) => wins(rule.actions));
  const obstacles = winning.map(({ conditions }) => conditions.map(obstacleIn).find(Boolean));
  if (obstacles.includes(undefined)) return [];
  const { start } = plan.sentences[winning[0]?.sentence ?? plan.sentences.length - 1];
  return [
    {
      at: start,
      message: `There is no way to win: ${obstacles[0] ?? 'no sentence says "you win"'}.`,
    },
  ];
}

function idlePlayer({ player, rules, groups }: Plan): Diagnostic[] {
  const steered = rules.some(
    ({ conditions, actions }) =>
      conditions.some(({ type }) => type === "key") &&
      actions.some(({ who }) => who?.kind === player?.kind),
  );
  if (!player || player.mouse || steered) return [];
  const at = groups.find(({ who }) => who.kind === player.kind)?.who.at ?? 0;
  return [
    { at, message: `The player controls the ${player.kind}, but no key does anything to it.` },
  ];
}

/** What a plan that runs probably does not mean. */
export function warningsAbout(plan: Plan): Diagnostic[] {
  return [attributeWarnings, stuckStates, noWayToWin, idlePlayer].flatMap((find) => find(plan));
}
