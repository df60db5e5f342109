import type { Edition } from "../engine/edition";
import { type ActionName, ACTIONS, type NeighborName, NEIGHBORS } from "../engine/view";
import type { Condition, Described, Rule } from "./description";
import { situationOf, THINGS } from "./phrases";
import type { PatternFault } from "./reference-model";
import { compileRules, ruleAt, testOf } from "./rule-table";

/** A species' rules with one usual mistake. Some mutants are equivalent: they behave as the rules do. */
export interface Mutant {
  readonly id: string;
  /** Follows "Your Lion ". It says what the critter does, and not how to write it. */
  readonly words: string;
  readonly rules: readonly Rule[];
  readonly patternFault?: PatternFault;
}

const MIRRORED: Partial<Record<ActionName, ActionName>> = { LEFT: "RIGHT", RIGHT: "LEFT" };
const AN_ACTION = {
  HOP: "a hop",
  LEFT: "a left turn",
  RIGHT: "a right turn",
  INFECT: "an infection",
};

export function withTurnsSwapped(rule: Rule): Rule {
  return { ...rule, actions: rule.actions.map((action) => MIRRORED[action] ?? action) };
}

export function withSidesSwapped(rule: Rule): Rule {
  const swapped = (field: string): string =>
    field.replace(/^(left|right)/, (side) => (side === "left" ? "right" : "left"));
  const mirror = (condition: Condition): Condition =>
    Object.fromEntries(Object.entries(condition).map(([field, value]) => [swapped(field), value]));
  return { ...rule, when: rule.when.map(mirror) };
}

/** The pattern with each chosen run of one action made longer or shorter by one. */
function resized(actions: readonly ActionName[], by: 1 | -1, run?: number): ActionName[] {
  let index = -1;
  return actions.flatMap((action, place) => {
    if (action === actions[place - 1]) return [action];
    index++;
    if (run !== undefined && run !== index) return [action];
    return by === 1 ? [action, action] : action === actions[place + 1] ? [] : [action];
  });
}

function placeMutants(rules: readonly Rule[], rule: number): Mutant[] {
  const turns = rules[rule].actions.every((action) => action in MIRRORED);
  const its = turns ? "its turns" : "its pattern";
  const others = rules.map((_, index) => index).filter((index) => index !== rule);
  const interruptions = [
    ...others.map((other) => {
      const { actions } = rules[other];
      return {
        after: [other],
        what: actions.length === 1 ? AN_ACTION[actions[0]] : "another move",
      };
    }),
    { after: others, what: "any other move" },
  ];
  return [
    ...interruptions.flatMap(({ after, what }): Mutant[] => [
      {
        id: "pattern-restarts",
        words: `starts ${its} over after ${what}. That should only pause ${turns ? "them" : "it"}.`,
        rules,
        patternFault: { kind: "restarts", rule, after },
      },
      {
        id: "pattern-advances-always",
        words: `counts ${what} as a step in ${its}. Only the pattern's own moves should count.`,
        rules,
        patternFault: { kind: "advances", rule, after },
      },
    ]),
    ...[false, true].map((resetAtBirth): Mutant => ({
      id: "pattern-shared",
      words:
        `shares its place in ${its} with all the others. Each needs a place of its own: ` +
        "look for a variable that is static, or outside the class.",
      rules,
      patternFault: { kind: "shared", rule, resetAtBirth },
    })),
  ];
}

function patternMutants(rules: readonly Rule[], rule: number): Mutant[] {
  const { actions } = rules[rule];
  const mutant = (
    id: string,
    words: string,
    changed: readonly ActionName[],
    to?: number,
  ): Mutant => ({
    id,
    words,
    rules: rules.with(rule, { ...rules[rule], actions: changed }),
    patternFault: to === undefined ? undefined : { kind: "loops", rule, to },
  });
  const runs = actions.filter((action, place) => action !== actions[place - 1]);
  const sizes = [undefined, ...runs.keys()].flatMap((run) => {
    const what =
      run === undefined ? "each part of its pattern" : `the ${runs[run]} part of its pattern`;
    return [
      mutant("pattern-too-long", `makes ${what} one move too long.`, resized(actions, 1, run)),
      mutant("pattern-too-short", `makes ${what} one move too short.`, resized(actions, -1, run)),
    ];
  });
  const once = "goes through its pattern once and then sticks. It should start again.";
  const late =
    "starts in the wrong place in its pattern. Look at where its count begins, and when it goes up.";
  const later = (how: string): string =>
    `gets its pattern right the first time, but ${how} after that.`;
  const last = actions.length - 1;
  return [
    ...placeMutants(rules, rule),
    ...sizes,
    ...(["SAME", "WALL"] as const).map((thing) => ({
      id: "moves-not-counted",
      words: `does not count a move with ${THINGS[thing]} in front as a step in its pattern. It counts even if it goes nowhere.`,
      rules,
      patternFault: { kind: "waits", rule, front: NEIGHBORS.indexOf(thing) } as const,
    })),
    mutant(
      "pattern-never-advances",
      "never gets past the first move of its pattern. Does it remember its place from one move to the next?",
      [actions[0]],
    ),
    mutant("pattern-never-repeats", once, actions, last),
    mutant("pattern-never-repeats", once, [...actions, actions[0]], last + 1),
    mutant("pattern-too-short", later("one move too short"), actions, 1),
    mutant("pattern-too-long", later("one move too long"), [...actions, actions[0]], 0),
    mutant("pattern-too-long", later("one move too long"), [...actions, actions[last]], 0),
    mutant("pattern-starts-late", late, [actions[0], ...actions], 1),
    ...actions
      .slice(1)
      .map((_, skip) =>
        mutant("pattern-starts-late", late, [
          ...actions.slice(skip + 1),
          ...actions.slice(0, skip + 1),
        ]),
      ),
  ];
}

/** A thing in front, another that gets the same answer, and what that mistake is called. */
const CONFUSIONS: readonly (readonly [NeighborName, readonly NeighborName[], string, string])[] = [
  ["OTHER", ["WALL"], "wall-as-critter", "treats a wall as if it were an enemy."],
  ["OTHER", ["SAME"], "same-as-other", "treats its own kind as if it were an enemy."],
  ["OTHER", ["WALL", "SAME"], "wall-as-critter", "treats whatever is in its way as an enemy."],
  ["WALL", ["SAME"], "same-as-wall", "treats its own kind as if it were a wall."],
  ["SAME", ["WALL"], "wall-as-critter", "treats a wall as if it were its own kind."],
  ["EMPTY", ["SAME"], "hops-when-blocked", "treats a square that holds its own kind as empty."],
  ["EMPTY", ["WALL"], "hops-when-blocked", "treats a wall as if it were an empty square."],
];

function conditionMutants(rules: readonly Rule[], index: number, edition: Edition): Mutant[] {
  const rule = rules[index];
  const withWhen = (when: readonly Condition[]): Rule[] => rules.with(index, { ...rule, when });
  const inFront = (thing: NeighborName, change: (condition: Condition) => Condition): Rule[][] =>
    rule.when.some(({ front }) => front?.includes(thing))
      ? [withWhen(rule.when.map((one) => (one.front?.includes(thing) ? change(one) : one)))]
      : [];
  const missing = (ignored: Rule): string => `does nothing special ${situationOf(ignored)}.`;
  const threats = edition.extras.hasThreats
    ? inFront("OTHER", (one) => ({ ...one, frontThreat: true }))
    : [];
  return [
    ...CONFUSIONS.flatMap(([thing, also, id, words]) =>
      inFront(thing, (one) => ({ ...one, front: [...(one.front ?? []), ...also] })).map(
        (changed) => ({ id, words, rules: changed }),
      ),
    ),
    ...threats.map((changed) => ({
      id: "threat-for-enemy",
      words: "reacts only to an enemy that faces it. An enemy in front need not be a threat.",
      rules: changed,
    })),
    ...(rule.when.length > 0 && index < rules.length - 1
      ? [{ id: "rule-missing", words: missing(rule), rules: rules.toSpliced(index, 1) }]
      : []),
    ...(rule.when.length > 1 ? rule.when : []).map((condition, dropped) => ({
      id: "rule-missing",
      words: missing({ ...rule, when: [condition] }),
      rules: withWhen(rule.when.toSpliced(dropped, 1)),
    })),
  ];
}

function decidesFirst(first: Rule, second: Rule): string {
  return `decides what to do ${situationOf(first)} before it asks what to do ${situationOf(second)}. When both are true, the order matters.`;
}

/** Names the two rules that both apply in this view, where `changed` has them in another order. */
export function orderInWords(
  rules: readonly Rule[],
  changed: readonly Rule[],
  view: number,
): string | undefined {
  const [used, right] = [changed, rules].map((some) => some.at(ruleAt(compileRules(some), view)));
  const holding = (rule: Rule): Rule => ({
    ...rule,
    when: rule.when.filter((one) => testOf(one)(view)),
  });
  return used && right && used !== right ? decidesFirst(holding(used), holding(right)) : undefined;
}

function orderMutants(rules: readonly Rule[], index: number): Mutant[] {
  return rules.flatMap((later, to) => {
    if (to <= index || later.when.length === 0) return [];
    const words = decidesFirst(later, rules[index]);
    return [
      { id: "rule-order", words, rules: rules.toSpliced(to, 1).toSpliced(index, 0, later) },
      { id: "rule-order", words, rules: rules.toSpliced(index, 1).toSpliced(to, 0, rules[index]) },
    ];
  });
}

function derive(rules: readonly Rule[], edition: Edition): Mutant[] {
  const swapped = "left-right-swapped";
  const each = (mutants: (rule: Rule, index: number) => Mutant[]): Mutant[] =>
    rules.flatMap(mutants);
  return [
    {
      id: swapped,
      words: "has its left and right turns swapped.",
      rules: rules.map(withTurnsSwapped),
    },
    {
      id: swapped,
      words: "looks to the wrong side: left and right are swapped.",
      rules: rules.map(withSidesSwapped),
    },
    ...each((rule, index) => [
      {
        id: swapped,
        words: `turns the wrong way ${situationOf(rule)}.`,
        rules: rules.with(index, withTurnsSwapped(rule)),
      },
    ]),
    ...each((_, index) => conditionMutants(rules, index, edition)),
    ...each((_, index) => orderMutants(rules, index)),
    ...each((rule, index) =>
      rule.kind === "cycle" && rule.actions.length > 1 ? patternMutants(rules, index) : [],
    ),
    ...each((rule, index) =>
      ACTIONS.map((action) => ({
        id: "wrong-action",
        words: `always answers ${action} ${situationOf(rule)}.`,
        rules: rules.with(index, { when: rule.when, kind: "cycle", actions: [action] }),
      })),
    ),
  ];
}

const derived = new WeakMap<Described, Map<Edition, Mutant[]>>();

/** The likeliest mistakes come first. */
export function moveMutants(species: Described, edition: Edition): readonly Mutant[] {
  const known = derived.get(species) ?? new Map<Edition, Mutant[]>();
  const mutants = known.get(edition) ?? derive(species.moves, edition);
  derived.set(species, known.set(edition, mutants));
  return mutants;
}
