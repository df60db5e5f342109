/* What "critter-grader/buggles" exports, and what a student's script is given in its host. */

export { Color } from "../../../color";
export * from "./public";
export { Direction } from "./direction";
