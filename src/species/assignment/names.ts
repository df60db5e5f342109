import { AssignmentProblem } from "../../grading/world";

/** What is wrong with an assignment's list of species, in any family. */
export function speciesNameProblems(names: readonly string[]): AssignmentProblem[] {
  if (names.length === 0)
    return [new AssignmentProblem(["species"], "There is no species to write.")];
  return names.flatMap((name) => {
    const twin = names.find((other) => other.toLowerCase() === name.toLowerCase());
    const message = `${name} differs from ${twin} only in its capitals. Did you mean ${twin}?`;
    return twin === name ? [] : new AssignmentProblem(["species", name], message);
  });
}
