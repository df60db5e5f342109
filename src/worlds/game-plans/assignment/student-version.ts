import { hiddenIn, type Run, type StudentVersion } from "../../../grading/world";
import type { Fields } from "./fields";
import type { Settings } from "./settings";

/** With no solution, no hidden scenario, and no setup that only those use. */
export function studentVersionOf(settings: Settings, written: Fields, run: Run): StudentVersion {
  const hidden = hiddenIn(run);
  if (hidden.length === 0) return { fields: { solution: undefined } };
  const { scenarios = {}, setups = {} } = written;
  const open = Object.entries(scenarios).filter(
    (_, index) => !hidden.includes(settings.scenarios[index].id),
  );
  const used = new Set<string>();
  const follow = (steps: string | readonly string[]): void => {
    for (const step of [steps].flat().flatMap((line) => line.split(/[;\n]/))) {
      const name = step.trim();
      if (!Object.hasOwn(setups, name) || used.has(name)) continue;
      used.add(name);
      follow(setups[name]);
    }
  };
  for (const [, { steps }] of open) follow(steps);
  return {
    fields: {
      solution: undefined,
      scenarios: Object.fromEntries(open),
      setups: Object.fromEntries(Object.entries(setups).filter(([name]) => used.has(name))),
    },
  };
}
