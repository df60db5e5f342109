import type { Lateness, LatePolicy, SubmissionResult } from "../grading/result";
import { adjusted, rounded } from "../grading/scoring";
import { DAY, instantOf, isoText, MINUTE, readTime, type WrittenTime } from "../time";
import { UsageError } from "../usage-error";

/** A late policy's arithmetic. Times are milliseconds since 1970. */
export class Deadline {
  readonly due: number;
  /** The zone of the policy's `due`, which is also that of any time that names none. */
  readonly offset: number;

  constructor(private readonly policy: LatePolicy) {
    const time = readTime(policy.due);
    if (typeof time === "string") throw new UsageError(`The due time ${policy.due} ${time}.`);
    this.offset = time.offset ?? 0;
    this.due = this.instant(time);
  }

  instant(time: WrittenTime): number {
    return instantOf(time, this.offset);
  }

  /** The first and the last moment that a time of submission may mean. */
  submittedRange(time: WrittenTime): [number, number] {
    const start = this.instant(time);
    return [start, time.dateOnly ? start + DAY - 1000 : start];
  }

  /** An extension to a day lasts to the usual time of day, or else to the day's end. */
  dueRange(time: WrittenTime): [number, number] {
    const [start, end] = this.submittedRange(time);
    return [time.dateOnly ? start + ((this.due + this.offset * MINUTE) % DAY) : start, end];
  }

  /** Each day that has begun counts, from `due`, once the grace has passed. */
  lateness(submitted: number, due = this.due): Lateness {
    const { graceMinutes, perDay, most = Infinity } = this.policy;
    const over = submitted - due;
    const days = over > graceMinutes * MINUTE ? Math.ceil(over / DAY) : 0;
    return {
      submitted: isoText(submitted, this.offset),
      due: isoText(due, this.offset),
      days,
      points: rounded(Math.min(days * perDay, most)),
    };
  }
}

/** Records the lateness, and takes its points off the score. */
export function withLateness(result: SubmissionResult, lateness: Lateness): SubmissionResult {
  return {
    ...result,
    late: lateness.days > 0,
    score: adjusted(result.score, -lateness.points),
    lateness: { ...lateness, ...(result.late !== undefined && { flagged: result.late }) },
  };
}
