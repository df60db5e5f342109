import seedrandom from "seedrandom";

/** The four words of an xor128 generator. A host given the same words draws the same numbers. */
export type StreamState = readonly [number, number, number, number];

export interface Chance {
  /** A whole number from 0 to `bound - 1`. Exact in both hosts for a bound up to 2^21. */
  below(bound: number): number;
}

/** A separate seed for each use, so that one use's draws never change another's. */
export function subSeed(seed: string, ...uses: readonly (string | number)[]): string {
  return [seed, ...uses].join("\u001f");
}

// xor128 is linear, so similar seeds would give similar streams. Alea hashes the seed first.
export function streamState(seed: string): StreamState {
  const hash = seedrandom.alea(seed);
  return [hash.int32(), hash.int32(), hash.int32(), hash.int32() | 1];
}

export class Stream implements Chance {
  private readonly next: () => number;

  constructor(seed: string | StreamState) {
    const [x, y, z, w] = typeof seed === "string" ? streamState(seed) : seed;
    const generator = seedrandom.xor128("", { state: { x, y, z, w } });
    // eslint-disable-next-line @typescript-eslint/unbound-method -- it is a closure
    this.next = generator.int32;
  }

  below(bound: number): number {
    return Math.floor(((this.next() >>> 0) * bound) / 2 ** 32);
  }

  /** 53 bits, built as `java.util.Random` builds them: what a student's `Math.random()` gets. */
  fraction(): number {
    return ((this.next() >>> 6) * 2 ** 27 + (this.next() >>> 5)) / 2 ** 53;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }
}
