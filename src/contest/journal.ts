import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { contestSchema, type PlayedWorld } from "./result";

const VERSION = 1;
const playedWorld = contestSchema.shape.bouts.element.shape.worlds.element;

export function keyOf({
  seed,
  seats,
}: {
  seed: string;
  seats: readonly (string | null)[];
}): string {
  return JSON.stringify([seed, seats]);
}

function linesOf(file: string): string[] {
  try {
    return readFileSync(file, "utf8").split("\n");
  } catch {
    return [];
  }
}

/** The worlds that have been played, a line each, so that an interrupted contest can go on. */
export class Journal {
  /** By `keyOf`. */
  readonly earlier = new Map<string, PlayedWorld>();

  /** `contest` is a hash of all that decides it. The journal of any other contest is replaced. */
  constructor(
    private readonly file: string,
    contest: string,
  ) {
    const head = JSON.stringify({ schemaVersion: VERSION, contest });
    const [first, ...lines] = linesOf(file);
    if (first !== head) {
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, head);
      return;
    }
    for (const line of lines) {
      try {
        const world = playedWorld.parse(JSON.parse(line));
        this.earlier.set(keyOf(world), world);
      } catch {
        // The interruption cut this line short, so its world is played again.
      }
    }
  }

  // A line starts with its line break, so that it never joins one that was cut short.
  add(worlds: readonly PlayedWorld[]): void {
    appendFileSync(this.file, worlds.map((world) => `\n${JSON.stringify(world)}`).join(""));
  }
}
