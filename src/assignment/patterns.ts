import { AssignmentProblem } from "../grading/world";
import { suggestion } from "./suggestion";

/* Check ids in `points` and `hidden`. Either half may be `*`, and `Lion` is short for `Lion/*`. */

export type Points = Readonly<Record<string, number>>;

function halvesOf(pattern: string): [part: string, aspect: string] {
  const [part, ...rest] = pattern.split("/");
  return [part, rest.length === 0 ? "*" : rest.join("/")];
}

export function matches(pattern: string, id: string): boolean {
  const halves = halvesOf(id);
  return halvesOf(pattern).every((half, index) => half === "*" || half === halves[index]);
}

function specificity(pattern: string): number {
  const [part, aspect] = halvesOf(pattern);
  return (part === "*" ? 0 : 2) + (aspect === "*" ? 0 : 1);
}

/** The points of the most specific pattern that matches the check, if any does. */
export function pointsFor(id: string, points: Points = {}): number | undefined {
  const [best] = Object.keys(points)
    .filter((pattern) => matches(pattern, id))
    .sort((one, other) => specificity(other) - specificity(one));
  return best === undefined ? undefined : points[best];
}

function adviceOn(pattern: string, ids: readonly string[]): string {
  const [part, aspect] = halvesOf(pattern);
  const distinct = (names: string[]): string[] => [...new Set(names)];
  const parts = distinct(ids.map((id) => halvesOf(id)[0]));
  if (part === "style" && !parts.includes(part)) return "Style is not checked: add style: true.";
  if (ids.some((id) => matches(`*/${pattern}`, id))) return `Did you mean "*/${pattern}"?`;
  if (part !== "*" && !parts.includes(part)) {
    const ending = pattern.slice(part.length);
    const known = pattern.includes("/") ? parts.map((name) => name + ending) : [...parts, ...ids];
    const real = known.filter((one) => ids.some((id) => matches(one, id)));
    return suggestion(pattern, real.length > 0 ? real : ids);
  }
  const aspects = distinct(ids.filter((id) => matches(part, id)).map((id) => halvesOf(id)[1]));
  return suggestion(aspect, aspects).replace("mean ", `mean ${part}/`);
}

/** A pattern that matches nothing would leave the marks other than the instructor believes. */
export function unmatched(
  { points = {}, hidden = [] }: { points?: Points; hidden?: readonly string[] },
  ids: readonly string[],
): AssignmentProblem[] {
  return [
    ...Object.keys(points).map((pattern) => ({ pattern, path: ["points", pattern] })),
    ...hidden.map((pattern, index) => ({ pattern, path: ["hidden", index] })),
  ]
    .filter(({ pattern }) => !ids.some((id) => matches(pattern, id)))
    .map(
      ({ pattern, path }) =>
        new AssignmentProblem(path, `No check matches "${pattern}". ${adviceOn(pattern, ids)}`),
    );
}
