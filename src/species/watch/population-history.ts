const MOST_SAMPLES = 400;

export interface Sample {
  readonly round: number;
  readonly counts: readonly number[];
}

/** Each species' count over a whole run, sampled evenly so that its memory is bounded. */
export class PopulationHistory {
  samples: Sample[] = [];
  private every = 1;

  /** A round that it has had before is ignored. */
  add(round: number, counts: readonly number[]): void {
    const last = this.samples.at(-1);
    if (last && round < last.round + this.every) return;
    this.samples.push({ round, counts });
    if (this.samples.length <= MOST_SAMPLES) return;
    this.samples = this.samples.filter((_, index) => index % 2 === 0);
    this.every *= 2;
  }
}
