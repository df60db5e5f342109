/* eslint-disable @typescript-eslint/no-unused-vars */
import type { Proof, Run } from "../../../grading/world";
import type { Settings } from "./settings";

export function proofOf(settings: Settings, run: Run): Promise<Proof> {
  throw new Error("Not built yet.");
}
