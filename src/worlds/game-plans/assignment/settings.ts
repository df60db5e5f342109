import path from "node:path";
import { AssignmentProblem, type Origin } from "../../../grading/world";
import { counted, quote } from "../../../wording";
import { kindsIn, OTHERS, type Scenario, type Step } from "../engine/scenario";
import { inflector } from "../language/names";
import type { Expected } from "../language/parse";
import { type Diagnostic, tokenize } from "../language/tokenizer";
import type { Fields } from "./fields";
import { stepOf, usagesFor } from "./steps";

export const READS = "Plan/reads";
const MOST_FRAMES = 15_000;
const MOST_STEPS = 500;

export interface Settings extends Expected {
  readonly about?: string;
  readonly map?: string;
  readonly scenarios: readonly Scenario[];
  readonly solution?: string;
}

type Setups = NonNullable<Fields["setups"]>;

function stepsOf(
  given: Setups[string],
  setups: Setups,
  at: PropertyKey[],
  within: string[] = [],
): Step[] {
  const steps: Step[] = [];
  [given].flat().forEach((line, index) => {
    const place = Array.isArray(given) ? [...at, index] : at;
    for (const text of line
      .split(/[;\n]/)
      .map((part) => part.trim())
      .filter(Boolean)) {
      if (within.includes(text))
        throw new AssignmentProblem(place, `The setup ${text} uses itself.`);
      const found = Object.hasOwn(setups, text)
        ? stepsOf(setups[text], setups, ["setups", text], [...within, text])
        : stepOf(text);
      if (found === undefined) {
        const message = `${quote(text)} is not a setup or a step. Write: ${usagesFor(text).join("; ")}.`;
        throw new AssignmentProblem(place, message);
      }
      if ("kind" in found && found.kind === OTHERS && !("do" in found && found.do === "move")) {
        throw new AssignmentProblem(place, `Only "move" can take "${OTHERS}".`);
      }
      if (steps.push(...[found].flat()) > MOST_STEPS) {
        throw new AssignmentProblem(place, `There can be ${MOST_STEPS} steps at most.`);
      }
    }
  });
  return steps;
}

function scenariosOf({ scenarios = {}, setups = {} }: Fields): Scenario[] {
  const ids = new Set([READS]);
  const kindOf = inflector([], []);
  return Object.entries(scenarios).map(([name, scenario]) => {
    const refuse = (message: string): never => {
      throw new AssignmentProblem(["scenarios", name], message);
    };
    const id = name.includes("/") ? name : `Game/${name}`;
    if (!/^(?!style\/)[\p{L}\d_-]+\/[\p{L}\d_-]+$/u.test(id)) {
      refuse(`${quote(name)} cannot name a check. Use letters, digits and dashes, as in Owl/keys.`);
    }
    if (ids.has(id)) refuse(`There is already a check called ${id}.`);
    ids.add(id);
    const steps = stepsOf(scenario.steps, setups, ["scenarios", name, "steps"]).map((step) =>
      "kind" in step && step.kind !== OTHERS ? { ...step, kind: kindOf(step.kind) } : step,
    );
    if (!steps.some((step) => "expect" in step))
      refuse(`${id} expects nothing, so it cannot fail.`);
    const frames = steps.reduce(
      (sum, step) => sum + ("do" in step && step.do === "step" ? step.amount : 0),
      0,
    );
    if (frames > MOST_FRAMES)
      refuse(`${id} plays ${counted(frames, "frame")}. The limit is ${counted(MOST_FRAMES)}.`);
    return { id, says: scenario.says ?? "", steps };
  });
}

export function settingsOf(fields: Fields, { folder }: Origin): Settings {
  const diagnostics: Diagnostic[] = [];
  tokenize(`Map:\n${fields.map ?? ""}`, diagnostics);
  if (diagnostics.length > 0) throw new AssignmentProblem(["map"], diagnostics[0].message);
  const scenarios = scenariosOf(fields);
  const steps = scenarios.flatMap((scenario) => scenario.steps);
  return {
    about: fields.about,
    map: fields.map?.trim(),
    scenarios,
    kinds: kindsIn(steps),
    attributes: steps.flatMap((step) => ("attribute" in step ? step.attribute : [])),
    needsWin: steps.some((step) => "status" in step && step.status === "won"),
    solution: fields.solution && path.resolve(folder, fields.solution),
  };
}
