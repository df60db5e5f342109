import { codeSpan, markdownTable } from "../../../assignment/markdown";
import { COLOR, type Method, MOVE, type Shown, TEXT } from "../../../species/api/methods";
import { parametersInCode } from "../../../species/api/signature";
import { colorName } from "../../../species/api/values";
import { capitalised, counted, listOf } from "../../../wording";
import { actionsInWords, lastActionIn } from "../engine/action-set";
import { FIRST_OWN_STATE, OwnStates, viewOf } from "../engine/own-state";
import { facing, NEIGHBORS } from "../engine/view";
import { METHODS } from "../family/family";
import { type Look, type Rule, signatureOf, type Species } from "../model/description";
import { situationOf } from "../model/phrases";
import { ReferenceModel } from "../model/reference-model";
import { compileRules } from "../model/rule-table";
import type { Settings } from "../model/settings";

const YOURS = "You decide.";

const REPEATS = {
  allowed: " The same one may come up twice running.",
  forbidden: " It never picks the same one twice running.",
  either: "",
};

const INFECTED = {
  onAnswer: "it has answered `INFECT`",
  onSight: "it has seen that an infection of its own worked",
  either: "it has infected another critter",
};

function shown(value: Shown): string {
  return codeSpan(typeof value === "number" ? colorName(value) : JSON.stringify(value));
}

function lookInWords(look: Look | undefined, flag = ""): string {
  switch (look?.kind) {
    case undefined:
      return YOURS;
    case "constant":
      return shown(look.value);
    case "flag":
      return `${shown(look.ifTrue)} if \`${flag}\` is true, and otherwise ${shown(look.ifFalse)}.`;
    case "argument":
      return "It depends on what the constructor is given.";
    case "cycle":
      return `${look.values.map(shown).join(", then ")}, for ${counted(look.every, "move")} each, and round again.`;
    case "oneOf": {
      const choice = `${listOf(look.values.map(shown), "or")}, with equal odds, chosen at birth`;
      if (look.every === Infinity) return `${choice} and kept for life.`;
      const period = look.every === 1 ? "move" : `${look.every} moves`;
      return `${choice} and again after every ${period}.${REPEATS[look.repeats]}`;
    }
    case "afterInfecting":
      return `${shown(look.first)} until ${INFECTED[look.changes]}, and ${shown(look.then)} from then on.`;
  }
}

function actionInWords({ kind, actions, weights = [] }: Rule, hasOdds: boolean): string {
  const names = actions.map(codeSpan);
  if (names.length === 1) return names[0];
  if (kind === "cycle") {
    return `The next of ${names.join(", ")}, and round again. Other moves only pause this pattern.`;
  }
  if (!hasOdds) return `${listOf(names, "or")}, at random.`;
  if (new Set(weights).size < 2) return `${listOf(names, "or")}, at random, with equal odds.`;
  const total = weights.reduce((sum, weight) => sum + weight);
  const shares = names.map((name, index) => `${name} (${weights[index]} in ${total})`);
  return `${listOf(shares, "or")}, at random.`;
}

function exampleOf(rules: readonly Rule[], fronts: readonly string[], settings: Settings): string {
  const reference = new ReferenceModel(compileRules(rules), 1);
  const ownStates = OwnStates.exact(settings.edition);
  let ownState = FIRST_OWN_STATE;
  const moves = fronts.map((front) => {
    const view = viewOf(facing(NEIGHBORS.findIndex((name) => name === front)), ownState);
    const allowed = reference.next(0, view);
    ownState = ownStates.after(view, lastActionIn(allowed));
    return actionsInWords(allowed);
  });
  return markdownTable(["In front", ...fronts], [["Move", ...moves]]);
}

function blocksOf(species: Species, settings: Settings): string[] {
  const { name, flag, color, text, moves, model, examples = [], withheld = [] } = species;
  const modelled = (method: Method): string | undefined =>
    model?.methods.includes(method) || withheld.includes(METHODS[method].aspect)
      ? "As the handout of your course says."
      : undefined;
  const members = markdownTable(
    ["Member", "What it does"],
    [
      ["Constructor", codeSpan(`public ${name}(${parametersInCode(signatureOf(species), true)})`)],
      ["`getColor`", modelled(COLOR) ?? lookInWords(color, flag)],
      ["`toString`", modelled(TEXT) ?? lookInWords(text, flag)],
      ["`getMove`", moves ? "The first row below that applies." : (modelled(MOVE) ?? YOURS)],
    ],
  );
  if (moves === undefined) return [`## ${name}`, members];
  const rows = moves.map((rule, index) => [
    rule.when.length > 0 ? capitalised(situationOf(rule)) : index === 0 ? "Always" : "Otherwise",
    actionInWords(rule, !withheld.includes("fairness")),
  ]);
  const worked = examples
    .filter((fronts) => fronts.length > 0)
    .map((fronts) => exampleOf(moves, fronts, settings));
  const lead = `For example, a new ${name} that starts out facing north, with its other sides empty:`;
  return [
    `## ${name}`,
    members,
    markdownTable(["Situation", "Move"], rows),
    ...(worked.length > 0 ? [lead, ...worked] : []),
  ];
}

export function handoutOf(settings: Settings): string {
  const { edition, grid, species } = settings;
  const methods = edition.extras.methods.map((method) => codeSpan(`${method}()`));
  const opening =
    `The world is ${grid.width} by ${grid.height}, and starts with ${grid.each} of each species. ` +
    `This is the \`${edition.name}\` edition, whose \`CritterInfo\` also has ${listOf(methods)}.`;
  return `${[opening, ...species.flatMap((one) => blocksOf(one, settings))].join("\n\n")}\n`;
}
