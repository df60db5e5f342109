import { modelAssignment } from "../spec/support/fixtures";
import { compareClass } from "./class";

/** The class of `class`, graded against the 2009 solutions as models. */
export function run(): Promise<void> {
  return compareClass(["--assignment", modelAssignment("critters-2009")], 15);
}
