/* The Buggle names of the package root, whose `Direction` is the critters'. */

export { Buggle } from "./buggle";
export { BuggleWorld } from "./buggle-world";
export { Location, Point } from "./location";
export { ParameterFrame } from "./parameter-frame";
export { Randomizer } from "./randomizer";
export { TickBuggle } from "./tick-buggle";
export { BuggleException } from "../engine/board";
