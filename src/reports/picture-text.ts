/* eslint-disable @typescript-eslint/no-unused-vars */
import type { Picture } from "../grading/result";

export function pictureLines(pictures: readonly Picture[]): string[] {
  return [];
}
