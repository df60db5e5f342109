import type { HostBindings } from "../../../hosts/host";
import { packagePath } from "../../../package-root";
import { JAVA_DRIVERS } from "../../../species/remote/host-files";
import { ATTACKS, DIRECTIONS } from "../engine/numbers";
import { BASES } from "../family/family";

export const PACKAGE = "critter-grader/eat-fight";

/** The classes that a course hands out. A student's copies of them are ignored. */
export const FRAMEWORK = [
  ...[...BASES, "CritterMain", "CritterModel", "CritterFrame", "CritterCalls"],
  ...["CritterGui", "CritterPanel", "CritterClassVerifier", "ClassUtils", "MiniMain"],
];

export function javaFolder(name: string): string {
  return packagePath("src/worlds/eat-fight/drivers/java", name);
}

export const HOST_BINDINGS: HostBindings = {
  java: {
    api: [javaFolder("api")],
    runtime: [JAVA_DRIVERS, ...["api", "engine", "driver"].map(javaFolder)],
    driver: "EatFightDriver",
    members: {
      Critter: ["Direction", "Attack"],
      "Critter.Direction": DIRECTIONS,
      "Critter.Attack": ATTACKS,
    },
  },
  script: {
    driver: packagePath("dist/worlds/eat-fight/drivers/script/driver.js"),
    framework: [...FRAMEWORK, "critter-grader", PACKAGE],
  },
};
