/* eslint-disable @typescript-eslint/no-unused-vars */

import type { Settings } from "./settings";

export function handoutOf(settings: Settings): string {
  throw new Error("Not built yet.");
}
