import { markdownTable } from "../../../assignment/markdown";
import { listOf } from "../../../wording";
import { describeStep } from "../engine/step-text";
import type { Scenario } from "../engine/scenario";
import { LEGEND } from "../language/tokenizer";
import { SENTENCE_FORMS } from "./forms";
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

/** Breaks text into comment lines. A line that goes on is indented further. */
function commented(text: string, indent = ""): string[] {
  const lines =
    text
      .replace(/\s+/g, " ")
      .trim()
      .match(/\S.{0,89}(?= |$)|\S+/g) ?? [];
  return lines.map(
    (line, index) => `// ${index === 0 ? indent : " ".repeat(indent.length)}${line}`,
  );
}

export function starterOf({ about, map, scenarios }: Settings): Record<string, string> {
  const demands = scenarios.filter(({ says }) => says !== "");
  const task = [
    ...(about?.trim().split(/\n\s*\n/) ?? []).flatMap((paragraph) => commented(paragraph)),
    ...demands.flatMap(({ says }) => commented(says, "  - ")),
  ];
  const lines = [
    ...(task.length > 0 ? ["// YOUR TASK", ...task, ""] : []),
    "// YOUR PLAN",
    "// Write sentences that end with a full stop. A line that begins with // is only a note.",
    "// Play the game with `critter-grader watch`, and grade it with `critter-grader check`.",
    "// Replace the next sentence with your own.",
    "",
    "There is an owl.",
    "",
    "// SENTENCE FORMS, from another game. Use your own characters and numbers.",
    ...Object.entries(SENTENCE_FORMS).flatMap(([purpose, forms]) => [
      `// ${purpose}:`,
      ...forms.map((form) => `//   ${form}`),
    ]),
    ...(map ? ["", `// The map comes last. It places ${legendOf(map)}.`, "Map:", map] : []),
  ];
  return { "plan.txt": `${lines.join("\n")}\n` };
}
