import type { EditionName } from "./edition";
import { EXTRAS_SHIFT, HEADING_SHIFT, headingAfter, INFECT, OTHER } from "./view";

/** Works out each scripted critter's heading and infect count. CritterDriver.java does the same. */
export class Course {
  /** As the upper bits of a view. */
  private readonly states: Int32Array;
  private readonly counts: boolean;

  constructor(critters: number, edition: EditionName) {
    this.states = new Int32Array(critters);
    this.counts = edition === "infect-count";
  }

  born(critter: number, detail: number): void {
    this.states[critter] = ((detail >> 1) & (this.counts ? -1 : 3)) << HEADING_SHIFT;
  }

  viewOf(critter: number, detail: number): number {
    return detail | this.states[critter];
  }

  moved(critter: number, view: number, action: number): void {
    const state = this.states[critter];
    const heading = headingAfter((state >> HEADING_SHIFT) & 3, action);
    const infected = this.counts && action === INFECT && (view & 3) === OTHER;
    const count = (state >> EXTRAS_SHIFT) + Number(infected);
    this.states[critter] = (heading << HEADING_SHIFT) | (count << EXTRAS_SHIFT);
  }
}

/** The part of a view that a script states. */
export function scriptedPart(view: number, edition: EditionName): number {
  return edition === "infect-count" ? view & 255 : view & ~(3 << HEADING_SHIFT);
}
