import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";

export const SAMPLES = path.resolve(__dirname, "../../shared/seeds");

interface Samples {
  readonly games: Record<"bones" | "kitten" | "stars", string>;
  /** The carrot game, and the sentences that each of its four ways to replant adds. */
  readonly lesson: { base: string; methods: string[][] };
}

/** Other people's plans, which is why they are not in the repository. */
export function samplePlans(): Samples | undefined {
  const name = existsSync(SAMPLES) && readdirSync(SAMPLES).find((one) => one.startsWith("002_"));
  if (!name) return undefined;
  const lines = readFileSync(path.join(SAMPLES, name), "utf8").split("\n");
  const span = (first: number, last: number): string => lines.slice(first - 1, last).join("\n");
  // The lesson is a table, with a heading in front of some of its sentences.
  const cell = (line: number): string => lines[line - 1].replace(/^.*?(?=When|There)|\|/g, "");
  const [first, second, third, fourth] = [6, 11, 15, 19].map(cell);
  // The lesson only describes the rules of its last two methods.
  const tell = [
    "If the rabbit hits a carrot, the turtle turns busy.",
    "Otherwise, the turtle is not busy.",
  ];
  const plant = (how: string): string => `If the turtle is busy, it ${how} a carrot.`;
  const methods = [
    [first],
    [second],
    [third, ...tell, plant("inserts[4]")],
    [fourth, "The turtle wanders.", ...tell, plant("inserts")],
  ];
  return {
    games: { bones: span(22, 47), kitten: span(48, 89), stars: span(90, 167) },
    lesson: { base: cell(4), methods },
  };
}
