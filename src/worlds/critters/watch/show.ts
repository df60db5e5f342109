/* eslint-disable @typescript-eslint/no-unused-vars */
import type { Run, Show } from "../../../grading/world";
import type { Settings } from "../assignment/settings";

export function showOf(settings: Settings, run: Run): Show {
  throw new Error("Not built yet.");
}
