/* The Buggle names of the package root, whose `Direction` is the critters'. */

export { Buggle } from "./api/buggle";
export { BuggleWorld } from "./api/buggle-world";
export { Location, Point } from "./api/location";
export { Randomizer } from "./api/randomizer";
export { TickBuggle } from "./api/tick-buggle";
export { BuggleException } from "./engine/board";
