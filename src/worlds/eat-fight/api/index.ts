/* What "critter-grader/eat-fight" exports. */

export { Attack, Color, Critter, Direction, Stone } from "./critter";
export { attacksOf, mealsOf, movesOf, placed, type Surroundings } from "./mocks";
