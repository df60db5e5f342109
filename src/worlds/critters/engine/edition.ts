import {
  extrasOf,
  type HeadingName,
  headingOf,
  HEADINGS,
  MOST_EXTRAS,
  neighborAt,
  neighborHeadingAt,
  OTHER,
  SAME,
  SIDES,
  threatAt,
  withExtras,
} from "./view";

export const EDITION_NAMES = ["infect-count", "threat", "neighbor-direction"] as const;
export type EditionName = (typeof EDITION_NAMES)[number];

/** What a critter is told beyond its four neighbors and its heading. */
export interface Extras {
  readonly inWords: string;
  /** The methods of `CritterInfo` that read them. */
  readonly methods: readonly string[];
  /** The keys of a rule's condition that read them. */
  readonly conditionKeys: readonly string[];
  readonly hasInfectCount: boolean;
  readonly hasThreats: boolean;
  /** The view without extras that no world could show: a wall is no threat, and faces no way. */
  possibleView(view: number): number;
  detailsAt(view: number, side: number): { isThreat?: boolean; faces?: HeadingName };
  /** They follow from the edition's name, so they are left out of a contest's stored rules. */
  toJSON(): undefined;
}

/** One version of the simulator's rules. Courses' copies mix them, so each is a setting. */
export interface Edition {
  readonly name: EditionName;
  /** Critters that have infected fewer others move first. */
  readonly orderByInfectCount: boolean;
  /** A newborn, and a critter that has hopped, cannot be infected for the rest of the round. */
  readonly safeAfterHopOrBirth: boolean;
  /** The chance of an infection by a critter whose previous move was not a successful hop. */
  readonly infectPercent: number;
  readonly extras: Extras;
}

/** Clears the extras, `width` bits a side, of each side whose neighbor is below `least`. */
function keepExtras(view: number, width: number, least: number): number {
  let kept = 0;
  for (let side = 0; side < 4; side++) {
    if (neighborAt(view, side) >= least) kept |= (2 ** width - 1) << (width * side);
  }
  return withExtras(view, extrasOf(view) & kept);
}

export const EDITIONS: Readonly<Record<EditionName, Edition>> = {
  "infect-count": {
    name: "infect-count",
    orderByInfectCount: true,
    safeAfterHopOrBirth: false,
    infectPercent: 100,
    extras: {
      toJSON: () => undefined,
      inWords: "infect count",
      methods: ["getInfectCount"],
      conditionKeys: ["infectCount"],
      hasInfectCount: true,
      hasThreats: false,
      possibleView: (view) => view,
      detailsAt: () => ({}),
    },
  },
  threat: {
    name: "threat",
    orderByInfectCount: false,
    safeAfterHopOrBirth: true,
    infectPercent: 80,
    extras: {
      toJSON: () => undefined,
      inWords: "threats",
      methods: SIDES.map((side) => `${side}Threat`),
      conditionKeys: SIDES.map((side) => `${side}Threat`),
      hasInfectCount: false,
      hasThreats: true,
      possibleView: (view) => keepExtras(view, 1, OTHER),
      detailsAt: (view, side) => ({ isThreat: threatAt(view, side) }),
    },
  },
  "neighbor-direction": {
    name: "neighbor-direction",
    orderByInfectCount: false,
    safeAfterHopOrBirth: true,
    infectPercent: 100,
    extras: {
      toJSON: () => undefined,
      inWords: "neighbors' directions",
      methods: ["Front", "Right", "Back", "Left"].map((side) => `get${side}Direction`),
      conditionKeys: SIDES.map((side) => `${side}Direction`),
      hasInfectCount: false,
      hasThreats: false,
      possibleView: (view) => keepExtras(view, 2, SAME),
      detailsAt: (view, side) =>
        neighborAt(view, side) >= SAME ? { faces: HEADINGS[neighborHeadingAt(view, side)] } : {},
    },
  },
};

/** What this edition tells of a view, which may be one for all editions. */
export function viewIn({ extras }: Edition, view: number): number {
  if (view >= 0) return view;
  if (extras.hasInfectCount) return withExtras(view, (extrasOf(view) & MOST_EXTRAS) >> 8);
  if (!extras.hasThreats) return withExtras(view, extrasOf(view) & 255);
  let threats = 0;
  for (let side = 0; side < 4; side++) {
    const facesIt = neighborHeadingAt(view, side) === ((headingOf(view) + side + 2) & 3);
    if (neighborAt(view, side) === OTHER && facesIt) threats |= 1 << side;
  }
  return withExtras(view, threats);
}

export function isPossibleView(view: number, { extras }: Edition): boolean {
  return extras.possibleView(view) === view;
}
