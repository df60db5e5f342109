import { EXTRAS_SHIFT, neighborAt, OTHER, SAME } from "./view";

export const EDITION_NAMES = ["infect-count", "threat", "neighbor-direction"] as const;
export type EditionName = (typeof EDITION_NAMES)[number];

/** One version of the simulator's rules. Courses' copies mix them, so each is a setting. */
export interface Edition {
  /** Whose extra `CritterInfo` methods critters get. */
  readonly name: EditionName;
  /** Critters that have infected fewer others move first. */
  readonly orderByInfectCount: boolean;
  /** A newborn, and a critter that has hopped, cannot be infected for the rest of the round. */
  readonly safeAfterHopOrBirth: boolean;
  /** The chance of an infection by a critter whose previous move was not a successful hop. */
  readonly infectPercent: number;
}

export const EDITIONS: Readonly<Record<EditionName, Edition>> = {
  "infect-count": {
    name: "infect-count",
    orderByInfectCount: true,
    safeAfterHopOrBirth: false,
    infectPercent: 100,
  },
  threat: {
    name: "threat",
    orderByInfectCount: false,
    safeAfterHopOrBirth: true,
    infectPercent: 80,
  },
  "neighbor-direction": {
    name: "neighbor-direction",
    orderByInfectCount: false,
    safeAfterHopOrBirth: true,
    infectPercent: 100,
  },
};

export const EXTRA_METHODS: Readonly<Record<EditionName, readonly string[]>> = {
  "infect-count": ["getInfectCount"],
  threat: ["frontThreat", "rightThreat", "backThreat", "leftThreat"],
  "neighbor-direction": [
    "getFrontDirection",
    "getRightDirection",
    "getBackDirection",
    "getLeftDirection",
  ],
};

/** The view without extras that no world could show: a wall is no threat, and faces no way. */
export function possibleView(view: number, edition: EditionName): number {
  if (edition === "infect-count") return view;
  let kept = 0;
  for (let side = 0; side < 4; side++) {
    const neighbor = neighborAt(view, side);
    if (edition === "threat") kept |= neighbor === OTHER ? 1 << side : 0;
    else kept |= neighbor >= SAME ? 3 << (2 * side) : 0;
  }
  return view & ((kept << EXTRAS_SHIFT) | 1023);
}
