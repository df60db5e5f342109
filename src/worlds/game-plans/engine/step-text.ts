import { counted, listOf } from "../../../wording";
import type { Comparison } from "./rules";
import { type Arrangement, type Expectation, type Measure, OTHERS, type Step } from "./scenario";

const BOUNDS: Record<Comparison, string> = {
  "=": "",
  "!=": "not ",
  "<": "less than ",
  "<=": "at most ",
  ">": "more than ",
  ">=": "at least ",
};

const SUBJECTS: Record<Measure, (kind: string) => string> = {
  count: (kind) => `the ${kind} count`,
  made: (kind) => `the number of ${kind} inserts`,
  removed: (kind) => `the number of ${kind} removals`,
  x: (kind) => `the ${kind}'s x`,
  y: (kind) => `the ${kind}'s y`,
  dx: (kind) => `the ${kind}'s move to the right`,
  dy: (kind) => `the ${kind}'s move down`,
  speed: (kind) => `the ${kind}'s speed`,
  angle: (kind) => `the ${kind}'s angle`,
  size: (kind) => `the ${kind}'s size`,
};

export function subjectOf(step: Expectation): string {
  if (step.expect === "status") return "the game";
  if (step.expect === "score") return "the score";
  return step.expect === "state" ? `the ${step.kind}` : SUBJECTS[step.expect](step.kind);
}

export function wanted(step: Expectation): string {
  if (step.expect === "status") return step.status;
  if (step.expect === "state") return `${step.value ? "" : "not "}${step.attribute}`;
  return `${BOUNDS[step.comparison]}${step.amount}`;
}

function describeArrangement(step: Arrangement): string {
  switch (step.do) {
    case "clear":
      return `take away every ${step.kind}`;
    case "put":
      return `put one ${step.kind} at (${step.place.join(", ")})${step.way ? `, heading ${step.way}` : ""}`;
    case "move":
      return `move ${step.kind === OTHERS ? "all other characters" : `the ${step.kind}`} to (${step.place.join(", ")})`;
    case "aim":
      return `head the ${step.kind} ${step.way}`;
    case "mouse":
      return `move the mouse to (${step.place.join(", ")})`;
    case "hold":
      return step.keys.length > 0 ? `hold ${listOf(step.keys)}` : "let go of the keys";
    case "step":
      return `play ${counted(step.amount, "frame")}`;
    case "score":
      return `set the score to ${step.amount}`;
  }
}

export function describeStep(step: Step): string {
  return "do" in step ? describeArrangement(step) : `${subjectOf(step)} should be ${wanted(step)}`;
}
