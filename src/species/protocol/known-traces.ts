import type { Answers, Trace } from "./trace";

const MOST_KEPT = 6;
/** A shorter trace is judged faster than it is looked up. */
const FEWEST_STEPS = 100;

interface Known {
  readonly given: Answers;
  readonly digest: number;
  readonly trace: Trace;
}

function bytesOf({ buffer, byteOffset, byteLength }: Int32Array): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength);
}

function areAlike(a: Answers, b: Answers): boolean {
  return (
    a.draws === b.draws &&
    a.seedings === b.seedings &&
    a.clockReads === b.clockReads &&
    a.texts.length === b.texts.length &&
    a.texts.every((text, index) => text === b.texts[index]) &&
    bytesOf(a.answers).equals(bytesOf(b.answers))
  );
}

/**
 * The latest traces of one plan's scenarios and worlds. Right solutions mostly give the same answers.
 * They then get the same `Trace` object, so what a check has worked out from it is worked out once.
 */
export class KnownTraces {
  private latest = new WeakMap<object, Known[]>();

  /** While `areCostly` holds, what is worked out from a trace is too large to keep, so none is kept. */
  constructor(private readonly areCostly: () => boolean = () => false) {}

  /** `played` is a scenario or a world, and `digest` is the host's own of that world. */
  traceFor(played: object, given: Answers, make: () => Trace, digest = 0): Trace {
    if (this.areCostly()) {
      this.latest = new WeakMap();
      return make();
    }
    // A fault names a place in one student's files.
    if (given.faults.size > 0 || given.answers.length < FEWEST_STEPS) return make();
    const kept = this.latest.get(played) ?? [];
    const known = kept.find((one) => one.digest === digest && areAlike(one.given, given)) ?? {
      given,
      digest,
      trace: make(),
    };
    this.latest.set(played, [known, ...kept.filter((one) => one !== known)].slice(0, MOST_KEPT));
    return known.trace;
  }
}
