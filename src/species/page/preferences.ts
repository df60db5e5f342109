/** In rounds a second. */
export const SPEEDS = [1, 2, 5, 10, 20, 30, 60, 120, 300, 1000];

/** How the user likes to watch. These carry over from one world to the next. */
export interface Preferences {
  readonly speed: number;
  /** Arrows in place of the critters' text. */
  readonly debug: boolean;
  readonly bySpecies: boolean;
  /** The label of the species whose wrong moves are looked for. Empty for any species. */
  readonly sought: string;
}

export const FIRST_PREFERENCES: Preferences = {
  speed: 10,
  debug: false,
  bySpecies: false,
  sought: "",
};
