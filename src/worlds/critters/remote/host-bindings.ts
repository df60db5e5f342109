import type { HostBindings } from "../../../hosts/host";
import { packagePath } from "../../../package-root";
import type { EditionName } from "../engine/edition";
import { ACTIONS, HEADINGS, NEIGHBORS } from "../engine/view";

/** The classes that a species may extend. */
export const BASES = ["Critter", "Food", "FlyTrap"];

/** The classes that a course hands out. A student's copies of them are ignored. */
export const FRAMEWORK = [
  ...[...BASES, "CritterInfo"],
  ...["CritterMain", "CritterModel", "CritterFrame", "CritterPanel"],
];

export function hostBindingsFor(edition: EditionName): HostBindings {
  const java = (folder: string): string => packagePath("src/worlds/critters/drivers/java", folder);
  return {
    java: {
      api: [java("api"), java(`editions/${edition}`)],
      runtime: [java("api"), java("driver")],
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
