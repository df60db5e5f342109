/* eslint-disable @typescript-eslint/no-unused-vars */

import type { Settings } from "./assignment/settings";

export function starterOf(
  settings: Settings,
  language: "java" | "typescript",
): Record<string, string> {
  throw new Error("Not built yet.");
}
