/** What differs between courses. */
export interface Rules {
  /** It sleeps after every so many meals, for a number of rounds from `least` to `most`. */
  readonly sleep: { readonly afterMeals: number; readonly least: number; readonly most: number };
  readonly mating: { readonly rounds: number };
  /** The points for each. */
  readonly score: Tally;
}

/** How one species stands. */
export interface Tally {
  alive: number;
  kills: number;
  /** The pieces that it has eaten. */
  food: number;
}

export interface Layout {
  readonly rules: Rules;
  readonly width: number;
  readonly height: number;
}

export const EDITION = "eat-fight";
export const SQUARES_A_FIRST_FOOD = 20;
export const ROUNDS_A_NEW_FOOD = 50;

export function scoreOf({ alive, kills, food }: Tally, { score }: Rules): number {
  return alive * score.alive + kills * score.kills + food * score.food;
}
