import type { Lateness, LatePolicy } from "../grading/result";
import { offsetText, readTime, type WrittenTime } from "../time";
import { quote, someOf } from "../wording";
import type { Directory } from "./directory";
import { canvas } from "./formats";
import { Deadline } from "./lateness";
import type { Team } from "./teams";

const MOST_NAMED = 20;

/** Finds each team's times in the students file, the download and the roster. */
export class LateWork {
  private readonly deadline: Deadline;
  private readonly doubts = new Map<string, Set<string>>();
  private assumedZone = false;

  constructor(
    policy: LatePolicy,
    private readonly directory: Directory,
  ) {
    this.deadline = new Deadline(policy);
  }

  /** Where the times allow two readings, it gives the kinder and records a warning. */
  latenessOf(team: Team): Lateness | undefined {
    const { work, members } = team;
    const { deadline, directory } = this;
    const listed = members.flatMap((person) => directory.factsOf(person).submitted ?? []);
    const fromPlatform = members.flatMap(({ submission, row, group }) =>
      submission || group
        ? this.read(submission?.origin?.submitted ?? row?.submitted, work.id)
        : [],
    );
    const times = listed.length > 0 ? listed : fromPlatform;
    if (times.length === 0) {
      if (work.late)
        this.doubt(
          "Late on Canvas, whose download has no times, so nothing is deducted. Give the times with --students",
          work.id,
        );
      else if (work.late === undefined)
        this.doubt(
          "No time of submission is known, so nothing is deducted. Give the times with --students",
          work.id,
        );
      return undefined;
    }
    const extensions = members.flatMap(
      (person) => directory.factsOf(person).due ?? this.read(person.row?.due, work.id),
    );
    this.assumedZone ||= [...times, ...extensions].some(({ offset }) => offset === undefined);
    // Partners share a grade, so their first upload and their longest extension count.
    const reading = (submitted: readonly WrittenTime[], end: 0 | 1): Lateness =>
      deadline.lateness(
        Math.min(...submitted.map((time) => deadline.submittedRange(time)[end])),
        extensions.length > 0
          ? Math.max(...extensions.map((time) => deadline.dueRange(time)[1 - end]))
          : deadline.due,
      );
    const kinder = reading(times, 0);
    if (reading(times, 1).points !== kinder.points) {
      this.doubt(
        "A date has no time of day, so the smaller deduction is made. Add the time to the students file",
        work.id,
      );
    }
    if (fromPlatform.length > 0 && reading(fromPlatform, 0).points !== kinder.points) {
      this.doubt(
        "The students file's time is used, though the platform's gives another deduction",
        work.id,
      );
    }
    return kinder;
  }

  warnings(): string[] {
    const { roster, people } = this.directory;
    const isCanvas =
      roster?.platform === canvas ||
      people.some(({ submission }) => submission?.origin?.platform === canvas.name);
    return [
      ...(isCanvas
        ? [
            "Canvas deducts for lateness itself if the course has a late policy. Turn that off, or late students lose points twice.",
          ]
        : []),
      ...[...this.doubts].map(([title, ids]) => `${title}: ${someOf([...ids], MOST_NAMED)}.`),
      ...(this.assumedZone
        ? [
            `Times that name no zone are read as UTC${offsetText(this.deadline.offset)}, the zone of the assignment's due time.`,
          ]
        : []),
    ];
  }

  private read(text: string | undefined, id: string): WrittenTime[] {
    const time = text ? readTime(text) : undefined;
    if (typeof time !== "string") return time ? [time] : [];
    this.doubt(`Not used, as the platform's time ${time}`, `${id} (${quote(text ?? "")})`);
    return [];
  }

  private doubt(title: string, id: string): void {
    this.doubts.set(title, (this.doubts.get(title) ?? new Set<string>()).add(id));
  }
}
