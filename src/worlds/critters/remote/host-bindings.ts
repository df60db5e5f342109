import type { HostBindings } from "../../../hosts/host";
import { packagePath } from "../../../package-root";
import { JAVA_DRIVERS } from "../../../species/remote/host-files";
import type { EditionName } from "../engine/edition";
import { ACTIONS, HEADINGS, NEIGHBORS } from "../engine/view";
import { BASES } from "../family/family";

/** The classes that a course hands out. A student's copies of them are ignored. */
export const FRAMEWORK = [
  ...[...BASES, "CritterInfo", "ScriptedInfo"],
  ...["CritterMain", "CritterModel", "CritterFrame", "CritterPanel"],
];

export function javaFolder(name: string): string {
  return packagePath("src/worlds/critters/drivers/java", name);
}

/** With no edition, Java that calls the methods of any edition compiles. */
export function hostBindingsFor(edition: EditionName | "all" = "all"): HostBindings {
  return {
    java: {
      api: ["api", `editions/${edition}`].map(javaFolder),
      runtime: [JAVA_DRIVERS, ...["api", "editions/all", "engine", "driver"].map(javaFolder)],
      driver: "CritterDriver",
      members: {
        Critter: ["Action", "Neighbor", "Direction"],
        "Critter.Action": ACTIONS,
        "Critter.Neighbor": NEIGHBORS,
        "Critter.Direction": HEADINGS,
      },
    },
    script: {
      driver: packagePath("dist/worlds/critters/drivers/script/critter-driver.js"),
      framework: [...FRAMEWORK, "critter-grader"],
    },
  };
}
