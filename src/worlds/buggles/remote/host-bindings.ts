import type { HostBindings } from "../../../hosts/host";
import { packagePath } from "../../../package-root";
import { HEADINGS } from "../engine/grid";

/** The classes that a course hands out. A student's copies of them are ignored. */
export const FRAMEWORK = [
  ...["Buggle", "BuggleWorld", "BuggleException", "Direction", "Location"],
  ...["TickBuggle", "Randomizer", "ParameterFrame"],
];

const java = (folder: string): string => packagePath("src/worlds/buggles", folder, "java");

export const HOST_BINDINGS: HostBindings = {
  java: {
    api: [java("api")],
    runtime: [java("api"), java("drivers")],
    driver: "BuggleDriver",
    members: { Direction: HEADINGS },
  },
  script: {
    driver: packagePath("dist/worlds/buggles/drivers/script/buggle-driver.js"),
    framework: [...FRAMEWORK, "critter-grader", "critter-grader/buggles"],
  },
};
