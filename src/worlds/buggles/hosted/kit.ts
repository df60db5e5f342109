import type { HostBindings } from "../../../hosts/host";
import { packagePath } from "../../../package-root";
import { HEADINGS } from "../engine/grid";

/** The classes that a course hands out. A student's copies of them are ignored. */
export const FRAMEWORK = [
  ...["Buggle", "BuggleWorld", "BuggleException", "Direction", "Location"],
  ...["TickBuggle", "Randomizer"],
];

/** What a student's method can take and return, in the order of Values.java. */
export const ARGUMENT_TYPES = ["int", "boolean", "String", "Color"] as const;

const java = (folder: string): string => packagePath("src/worlds/buggles/java", folder);

export const HOST_BINDINGS: HostBindings = {
  java: {
    api: [java("api")],
    runtime: [java("api"), java("driver")],
    driver: "BuggleDriver",
    members: { Direction: HEADINGS },
  },
  script: {
    driver: packagePath("dist/worlds/buggles/hosted/script-driver.js"),
    framework: [...FRAMEWORK, "critter-grader", "critter-grader/buggles"],
  },
};
