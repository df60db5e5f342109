import { z } from "zod";
import { AssignmentProblem } from "../grading/world";
import {
  type Form,
  formsOf,
  formsUnder,
  isMapping,
  type Mapping,
  type Path,
  replacingKeys,
} from "./shapes";
import { suggestion } from "./suggestion";

/** The schema of a value that is always one kind of map, apart from `true` and `false`. */
function soleMap(forms: readonly Form[]): Form | undefined {
  const isSwitch = (form: Form): boolean =>
    form instanceof z.ZodBoolean ||
    (form instanceof z.ZodLiteral && [...form.values].every((one) => typeof one === "boolean"));
  const [form, ...others] = forms.filter((one) => !isSwitch(one));
  const isMap = form instanceof z.ZodObject || form instanceof z.ZodRecord;
  return isMap && others.length === 0 ? form : undefined;
}

/**
 * Merges a file into the one that it extends. Maps merge key by key. A list, or a value that has
 * several forms, is replaced whole, since half of one form and half of another mean nothing. In a
 * map of named things, `false` removes one.
 */
export function extended(
  schema: z.ZodType,
  parent: Mapping,
  child: Mapping,
): { data: Mapping; problems: AssignmentProblem[] } {
  const problems: AssignmentProblem[] = [];
  const merge = (forms: Form[], under: unknown, over: unknown, path: Path): unknown => {
    const map = soleMap(forms);
    if (!map || !isMapping(under) || !isMapping(over)) return over;
    if (replacingKeys.get(map)?.keys.some((key) => key in over)) return over;
    const entries = new Map(Object.entries(under));
    for (const [key, value] of Object.entries(over)) {
      const inner = formsUnder([map], key);
      if (value !== false || !(map instanceof z.ZodRecord) || !soleMap(inner)) {
        entries.set(key, merge(inner, entries.get(key), value, [...path, key]));
      } else if (!entries.delete(key)) {
        const advice = suggestion(key, Object.keys(under));
        problems.push(
          new AssignmentProblem([...path, key], `There is no ${key} to remove. ${advice}`),
        );
      }
    }
    return Object.fromEntries(entries);
  };
  return { data: merge(formsOf(schema), parent, child, []) as Mapping, problems };
}
