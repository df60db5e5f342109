/* What is probably missing from a plan as a whole. */
import {
  type Action,
  actionsOf,
  COLORS,
  type Condition,
  consequencesOf,
  type Plan,
  removedBy,
} from "../engine/rules";
import { type Use, usesIn } from "./attributes";
import { adjectivesOf } from "./names";
import type { ReadPlan } from "./sentence-check";
import { sentenceWarnings } from "./sentence-warnings";
import { didYouMean } from "./spelling";
import { withArticle } from "./standard-form";
import { allOf, nounsIn } from "./statements";
import type { Diagnostic } from "./tokenizer";
import { BUILT_IN_NUMBERS, BUILT_IN_STATES } from "./vocabulary";

function unmatched(uses: Use[], others: Use[], exempt: readonly string[]): Use[] {
  const keyOf = ({ kind, attribute }: Use): string => `${kind} ${attribute}`;
  const seen = new Set(others.map(keyOf));
  return uses.filter(
    (use) => !exempt.includes(use.attribute) && !seen.has(keyOf(use)) && seen.add(keyOf(use)),
  );
}

function attributeWarnings(
  { plan, statements, source }: ReadPlan,
  asked: readonly string[],
): Diagnostic[] {
  const { tested, set: written } = usesIn(statements);
  const set = written.filter(({ value }) => value);
  const nouns = allOf(statements).flatMap(nounsIn);
  const nounAfter = (at: number): (typeof nouns)[number] | undefined =>
    nouns.find((noun) => adjectivesOf(noun).some((trait) => trait.at === at));
  const neverSet = ({ kind, attribute, at }: Use): Diagnostic => {
    const fix =
      didYouMean(
        attribute,
        set.map((one) => one.attribute),
      ) || (nounAfter(at) ? ` Write: ${source.replacing(at)}` : "");
    return {
      at,
      message: `This asks about "${attribute}", but nothing ever sets that for the ${kind}.${fix}`,
    };
  };
  const neverTested = ({ kind, attribute, at }: Use): Diagnostic => {
    const noun = nounAfter(at);
    const reading = noun
      ? ` The character is ${withArticle(kind)}, because that word comes last.`
      : "";
    if (noun && plan.kinds.includes(source.kindAt(at))) {
      return {
        at,
        message: `This is not ${withArticle(source.kindAt(at))}.${reading} If that is wrong, write: ${source.replacing(noun.at)}`,
      };
    }
    const fix =
      didYouMean(attribute, [...BUILT_IN_STATES, ...BUILT_IN_NUMBERS, "eaten", "destroyed"]) ||
      reading;
    return {
      at,
      message: `This sets "${attribute}" for the ${kind}, but no sentence asks about it.${fix}`,
    };
  };
  // Every character that is there is "not dead".
  const telling = tested.filter(
    ({ kind, attribute, value }) => plan.kinds.includes(kind) && (value || attribute !== "dead"),
  );
  return [
    ...unmatched(telling, set, BUILT_IN_NUMBERS).map(neverSet),
    ...unmatched(set, tested, [...BUILT_IN_NUMBERS, ...BUILT_IN_STATES, ...asked]).map(neverTested),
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
    const goes = actions.some((one) => removedBy(one)?.kind === kind);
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

function playerWarnings({ player, rules, groups }: Plan): Diagnostic[] {
  if (player === undefined) return [];
  const { kind, traits } = player.who;
  const steered = rules.some(
    ({ conditions, actions }) =>
      conditions.some(({ type }) => type === "key") &&
      actions.some(({ who }) => who?.kind === kind),
  );
  const own = groups.filter(({ who }) => who.kind === kind);
  const count = own.reduce((sum, group) => sum + group.count, 0);
  const at = own[0]?.who.at ?? player.who.at;
  const idle = `The player controls the ${kind}, but no key does anything to it. Add: When an arrow is pressed, the ${kind} moves in the same direction.`;
  const several = `The player should be one character, but there are ${count} of the ${kind}, and they all move together.`;
  return [
    ...(player.mouse.length > 0 || steered ? [] : [{ at, message: idle }]),
    ...(count > 1 && traits.length === 0 ? [{ at, message: several }] : []),
  ];
}

/** A sentence waits for a character to go, and none makes it go. */
function neverRemoved(plan: Plan): Diagnostic[] {
  const actions = actionsOf(plan);
  // What is shot goes by itself, at a border.
  const going = new Set(
    actions.map((one) => (one.type === "shoot" ? one.missile : removedBy(one))?.kind),
  );
  return plan.rules
    .flatMap(({ conditions }) => conditions)
    .flatMap((one) => (one.type === "removal" || one.type === "gone" ? one.who : []))
    .filter(({ kind }) => !going.has(kind) && going.add(kind))
    .map(({ kind, at }) => {
      const player = plan.player?.who.kind;
      const fix =
        player && player !== kind
          ? ` Add: When the ${player} touches ${withArticle(kind)}, the ${kind} disappears.`
          : "";
      return { at, message: `This never happens, because nothing removes the ${kind}.${fix}` };
    });
}

/** What a plan that runs probably does not mean. `asked` are the attributes that scenarios test. */
export function warningsAbout(
  read: ReadPlan,
  asked: readonly string[],
  needsWin: boolean,
): Diagnostic[] {
  const { plan } = read;
  return [
    ...attributeWarnings(read, asked),
    ...sentenceWarnings(read),
    ...[stuckStates, playerWarnings, neverRemoved, ...(needsWin ? [noWayToWin] : [])].flatMap(
      (find) => find(plan),
    ),
  ];
}
