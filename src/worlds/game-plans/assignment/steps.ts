import type { Comparison } from "../engine/rules";
import { type Measure, MEASURES, type Step, TALLIES } from "../engine/scenario";

const NUMBER = String.raw`(-?\d+(?:\.\d+)?)`;
const KIND = String.raw`([\p{L}_][\p{L}\d_-]*)`;
const WAY = "(left|right|up|down)";
const BOUND = `(=|!=|<=|>=|<|>) ${NUMBER}`;

const FORMS: readonly (readonly [
  usage: string,
  pattern: string,
  build: (parts: string[]) => Step,
])[] = [
  ["clear KIND", `clear ${KIND}`, ([kind]) => ({ do: "clear", kind })],
  [
    "put KIND X Y [DIRECTION]",
    `put ${KIND} ${NUMBER} ${NUMBER}(?: ${WAY})?`,
    ([kind, x, y, way]) => ({ do: "put", kind, place: [+x, +y], way }),
  ],
  [
    "move KIND X Y",
    `move ${KIND} ${NUMBER} ${NUMBER}`,
    ([kind, x, y]) => ({ do: "move", kind, place: [+x, +y] }),
  ],
  ["aim KIND DIRECTION", `aim ${KIND} ${WAY}`, ([kind, way]) => ({ do: "aim", kind, way })],
  [
    "hold KEYS",
    "hold((?: (?:left|right|up|down|space|click|[a-z]))*)",
    ([keys]) => ({ do: "hold", keys: keys.split(" ").slice(1) }),
  ],
  ["mouse X Y", `mouse ${NUMBER} ${NUMBER}`, ([x, y]) => ({ do: "mouse", place: [+x, +y] })],
  ["release", "release", () => ({ do: "hold", keys: [] })],
  ["step FRAMES", String.raw`step ([1-9]\d*)`, ([amount]) => ({ do: "step", amount: +amount })],
  ["score N", `score ${NUMBER}`, ([amount]) => ({ do: "score", amount: +amount })],
  [
    "score = N",
    `score ${BOUND}`,
    ([sign, amount]) => ({ expect: "score", comparison: sign as Comparison, amount: +amount }),
  ],
  [
    `${[...TALLIES, ...MEASURES].join("|")} KIND = N`,
    `(${[...TALLIES, ...MEASURES].join("|")}) ${KIND} ${BOUND}`,
    ([measure, kind, sign, amount]) => ({
      expect: measure as Measure,
      kind,
      comparison: sign as Comparison,
      amount: +amount,
    }),
  ],
  [
    "moved KIND",
    `moved ${KIND}`,
    ([kind]) => ({ expect: "speed", kind, comparison: ">", amount: 0 }),
  ],
  [
    "KIND is [not] ATTRIBUTE",
    `${KIND} is (not )?${KIND}`,
    ([kind, not, attribute]) => ({ expect: "state", kind, attribute, value: !not }),
  ],
  [
    "running|won|lost",
    "(running|won|lost)",
    ([status]) => ({ expect: "status", status: status as "won" }),
  ],
];

export function stepOf(text: string): Step | undefined {
  const normalized = text
    .toLowerCase()
    .replace(/[!<>]?=|[<>]/, " $& ")
    .replace(/\s+/g, " ")
    .trim();
  for (const [, pattern, build] of FORMS) {
    const match = new RegExp(`^${pattern}$`, "u").exec(normalized);
    if (match) return build(match.slice(1));
  }
  return undefined;
}

/** The forms that begin with the step's first word, or else all of them. */
export function usagesFor(text: string): string[] {
  const all = FORMS.map(([usage]) => usage);
  const like = all.filter((usage) => usage.split(" ")[0].split("|").includes(text.split(" ")[0]));
  return like.length > 0 ? like : all;
}
