/* Names what a plan lacks altogether, where that is why a scenario failed. */
import { plural } from "pluralize";
import { listOf } from "../../../wording";
import { actionsOf, madeBy, type Plan, removedBy } from "../engine/rules";
import type { Expectation, Step } from "../engine/scenario";
import type { ScenarioRun } from "../engine/scenario-run";
import { withArticle } from "../language/standard-form";

function declarationOf(kind: string, amount: number): string {
  return amount === 1 ? `There is one ${kind}.` : `There are ${amount} ${plural(kind)}.`;
}

function missingKind({ kinds }: Plan, kind: string, amount = 1): string {
  const others = kinds.length > 0 ? `, only ${listOf(kinds.slice(0, 6))}` : "";
  return `Your plan has no ${kind}${others}. Use that word, or add: ${declarationOf(kind, amount)}`;
}

function keysHeld(steps: readonly Step[]): readonly string[] {
  return (
    steps.flatMap((step) => ("do" in step && step.do === "hold" ? [step.keys] : [])).at(-1) ?? []
  );
}

export function hintFor({ game: { plan }, log, scenario }: ScenarioRun): string | undefined {
  const step = scenario.steps[log.length - 1] as Expectation;
  if (!("kind" in step)) return undefined;
  const { kind } = step;
  const isAtStart = log[log.length - 1].frame === 0;
  const seen = Number(log[log.length - 1].seen);
  const isTooFew = "amount" in step && seen <= step.amount && step.comparison !== "<";
  if (step.expect === "count" && isAtStart) {
    if (!plan.kinds.includes(kind)) return missingKind(plan, kind, step.amount || 1);
    const groups = plan.groups.filter(({ who }) => who.kind === kind);
    if (seen === 0 && groups.length === 0)
      return `No ${kind} is there at the start. Add: ${declarationOf(kind, step.amount || 1)}`;
    const lines = groups.map(({ who }) =>
      String(plan.sentences.findLast(({ start }) => start <= who.at)?.line),
    );
    const isAsWritten = groups.reduce((sum, { count }) => sum + count, 0) === seen;
    return seen > 0 && isAsWritten
      ? `The number comes from line ${listOf([...new Set(lines)])}.`
      : undefined;
  }
  const actions = actionsOf(plan);
  if (
    step.expect === "removed" &&
    isTooFew &&
    !actions.some((one) => removedBy(one)?.kind === kind)
  ) {
    return `No sentence removes ${withArticle(kind)}. After a When, the words for that are: the ${kind} disappears.`;
  }
  const wantsMore = isTooFew && (step.expect === "made" || (step.expect === "count" && seen > 0));
  if (wantsMore && !actions.some((one) => madeBy(one)?.kind === kind)) {
    return `No sentence makes a new ${kind}. After a When, the words for that are: a new ${kind} appears.`;
  }
  const isKeyed = plan.rules.some(({ conditions }) =>
    conditions.some(({ type }) => type === "key"),
  );
  const [key] = keysHeld(scenario.steps.slice(0, log.length));
  if (!isKeyed && /^(left|right|up|down)$/.test(key ?? "") && /^d?[xy]$/.test(step.expect)) {
    return `No sentence uses a key. The form for that is: When the ${key} arrow is pressed, the ${kind} moves ${key}.`;
  }
  return undefined;
}
