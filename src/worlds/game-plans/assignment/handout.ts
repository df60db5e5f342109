import { markdownTable } from "../../../assignment/markdown";
import { listOf } from "../../../wording";
import { describeStep } from "../engine/step-text";
import type { Scenario } from "../engine/scenario";
import { LEGEND } from "../language/tokenizer";
import { READS, type Settings } from "./settings";

function legendOf(map: string): string {
  const used = [...LEGEND].filter(([symbol, kind]) => symbol !== kind && map.includes(symbol));
  return listOf(used.map(([symbol, kind]) => `${symbol} (${kind})`));
}

function demandOf({ says, steps }: Scenario): string {
  return says || `${steps.map(describeStep).join("; ")}.`;
}

export function handoutOf({ about, map, scenarios }: Settings): string {
  const rows = [
    [READS, "Every sentence can be read."],
    ...scenarios.map((one) => [one.id, demandOf(one).replace(/\s+/g, " ")]),
  ];
  const sections = [
    about?.trim(),
    "Hand in your game plan as one `.txt` file. It is graded by playing it, so any wording that behaves as described passes.",
    markdownTable(["Check", "What it asks for"], rows),
    map &&
      `End your plan with this map, which places ${legendOf(map)}.\n\n\`\`\`\nMap:\n${map}\n\`\`\``,
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

export function starterOf({ map }: Settings): Record<string, string> {
  const lines = [
    "// Write your game here, in sentences that end with a full stop.",
    "// Play it with `critter-grader watch`, and grade it with `critter-grader check`.",
    "//",
    "// These lines are comments. They show some sentences of another game:",
    "//   There is an owl and 4 moths.",
    "//   The moths move around.",
    "//   When the up arrow is pressed, the owl moves up.",
    "//   When the owl sees a moth, it becomes orange for 1 second.",
    "//   When all moths are gone, you win.",
    "",
    "There is an owl.",
    ...(map ? ["", `// The map comes last. It places ${legendOf(map)}.`, "Map:", map] : []),
  ];
  return { "plan.txt": `${lines.join("\n")}\n` };
}
