import type { Picture } from "../../../grading/result";
import { BIRTH } from "../../../species/api/methods";
import type { Call, Circumstance, Column, Diagnosis, Wording } from "../../../species/family";
import type { Step } from "../../../species/protocol/scenario";
import { type Edition, EDITION_NAMES, EDITIONS } from "../engine/edition";
import { OTHER_EDITION } from "../engine/other-edition";
import { infects } from "../engine/own-state";
import {
  EMPTY,
  extrasOf,
  headingOf,
  HEADINGS,
  HOP,
  INFECT,
  neighborAt,
  NEIGHBORS,
  SIDES,
} from "../engine/view";
import { PLACES, THINGS } from "../model/phrases";

const SIDE_COLUMNS = ["in front", "on the right", "behind", "on the left"];

/** By neighbor: a wall, an empty square, its own kind and an enemy. */
const SQUARES = [
  { text: "wall", color: "#555555" },
  {},
  { text: "same", color: "#bfe3c0" },
  { text: "other", color: "#f5c0b8" },
];

const CIRCUMSTANCES: readonly Circumstance[] = [
  ...SIDES.flatMap((place, side) =>
    NEIGHBORS.map((thing, neighbor): Circumstance => ({
      words: `with ${THINGS[thing]} ${PLACES[place]}`,
      holdsFor: ({ view }) => neighborAt(view, side) === neighbor,
    })),
  ),
  ...HEADINGS.map((name, heading): Circumstance => ({
    words: `while facing ${name.toLowerCase()}`,
    holdsFor: ({ view }) => headingOf(view) === heading,
  })),
];

export function neighborInWords(view: number, side: number, { extras }: Edition): string {
  const name = NEIGHBORS[neighborAt(view, side)];
  const { isThreat, faces = "NORTH" } = extras.detailsAt(view, side);
  if (isThreat) return `${name}, a threat`;
  return faces === "NORTH" ? name : `${name}, facing ${faces}`;
}

/** What the critter saw on one move, drawn with its front at the top. */
export function pictureOf(view: number, name: string, edition: Edition): Picture {
  const [front, right, back, left] = SIDES.map((place, side) => ({
    ...SQUARES[neighborAt(view, side)],
    label: `${PLACES[place]}: ${neighborInWords(view, side, edition)}`,
  }));
  return {
    title: `What your ${name} saw on that move`,
    rows: [
      [null, front, null],
      [left, { text: "▲", label: `your ${name}` }, right],
      [null, back, null],
    ],
  };
}

/** For code that names a `CritterInfo` method of an edition other than this one. */
export function otherEditionIn(text: string, edition: Edition): Diagnosis | undefined {
  for (const other of EDITION_NAMES.filter((name) => name !== edition.name)) {
    const method = EDITIONS[other].extras.methods.find((name) => text.includes(`${name}()`));
    if (method === undefined) continue;
    const words =
      `${method}() belongs to the ${other} edition of the simulator, which this code seems ` +
      `written for. This assignment uses ${edition.name}; if your course does not, add --edition ${other}.`;
    return { diagnosis: "other-edition", words };
  }
  return undefined;
}

function columnsFor(
  edition: Edition,
  calls: readonly Call[],
  steps: readonly Step[],
  showsStart: boolean,
): Column[] {
  if (calls.length === 0) return [];
  const sides = [0, 1, 2, 3].filter(
    (side) => side === 0 || calls.some(({ view }) => neighborAt(view, side) !== EMPTY),
  );
  const showsCount =
    edition.extras.hasInfectCount &&
    steps.some((step) => step.method === BIRTH && extrasOf(step.ownState) > 0);
  const column = (head: string, cellOf: (view: number) => string): Column => ({
    head,
    cellOf: ({ view }) => cellOf(view),
  });
  return [
    ...sides.map((side) =>
      column(SIDE_COLUMNS[side], (view) => neighborInWords(view, side, edition)),
    ),
    ...(showsStart ? [column("facing", (view) => HEADINGS[headingOf(view)])] : []),
    ...(showsCount ? [column("infect count", (view) => `${extrasOf(view)}`)] : []),
  ];
}

export function wordingOf(edition: Edition): Wording {
  return {
    inputNoun: "view",
    spared: "opposite walls",
    circumstances: CIRCUMSTANCES,
    columnsFor: (...args) => columnsFor(edition, ...args),
    eventOf: ({ view }, action) =>
      infects(view, action)
        ? "an infection"
        : action === HOP
          ? "a hop"
          : action === INFECT
            ? undefined
            : "a turn",
    pictureOf: ({ view }, name) => pictureOf(view, name, edition),
    hintFor: ({ detail }) =>
      detail.includes(OTHER_EDITION) ? otherEditionIn(detail, edition) : undefined,
  };
}
