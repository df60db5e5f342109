import { modelAssignment } from "../spec/support/fixtures";
import { compare2009Class } from "./class";

/** The class of `class`, graded against the 2009 solutions as models. */
export function run(): Promise<void> {
  return compare2009Class(["--assignment", modelAssignment("critters-2009")], 15);
}
