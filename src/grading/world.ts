import type { z } from "zod";
import type { ContestBackend, ContestChoices } from "../contest/backend";
import type { HostBindings, Limits, Program } from "../hosts/host";
import type { Hosts } from "../hosts/hosts";
import type { Submission } from "../intake/submission";
import type { SourceFile } from "../source/file";
import type { StyleRule } from "../style/rules";
import type { SubmissionResult } from "./result";
import type { ScoredSimulation, SimulationOptions, SimulationResult } from "./simulation";
import type { Verdict } from "./verdict";

export interface PlannedCheck {
  /** `<Part>/<aspect>` */
  readonly id: string;
  readonly points: number;
  /** A person gives its points, so an autograder platform leaves them to its own rubric. */
  readonly manual?: true;
  /** The assignment file lacks its rules, so it is named as "not checked here" and earns nothing. */
  readonly notChecked?: true;
}

/** What is the same for every submission of a run. */
export interface Run {
  readonly seed: string;
  readonly hosts: Hosts;
  /** Also gather evidence that is slow and changes no mark, such as a survival rate. */
  readonly thorough: boolean;
  /** Also say how the work was understood, where a world can. It changes no mark. */
  readonly explain?: boolean;
  /** No other submission keeps the hosts busy, so check the parts of this one in parallel. */
  readonly alone?: boolean;
  /** The checks with the assignment's points, where marks are given. */
  readonly checks?: readonly (PlannedCheck & { readonly hidden?: boolean })[];
}

/** The ids of the checks whose findings a student must not see. */
export function hiddenIn({ checks = [] }: Pick<Run, "checks">): string[] {
  return checks.filter(({ hidden }) => hidden).map(({ id }) => id);
}

/** What a job that starts its own hosts needs to know. */
export interface RunSettings {
  /** The assignment's name. */
  readonly assignment: string;
  readonly seed: string;
  readonly limits: Limits;
}

/** What `watch` gives to `Task.watch`: a run, and the means to close any hosts that the session starts. */
export interface WatchRun extends Run {
  readonly limits: Limits;
  /** The ids of the checks whose findings a student must not see. */
  readonly hidden?: readonly string[];
  closeAtEnd(hosts: { close(): Promise<void> }): void;
}

/** A style finding to leave out, because a check has already charged the same fault. */
export interface Suppression {
  readonly rule: StyleRule;
  readonly file: string;
  readonly line?: number;
}

export interface Examination {
  /** By check id. It holds every planned check, unless the submission is one file of several. */
  readonly verdicts: ReadonlyMap<string, Verdict>;
  readonly notes: readonly string[];
  readonly output: readonly { part: string; text: string }[];
  /** Fields of the result that only some worlds give. */
  readonly details?: Pick<SubmissionResult, "edition" | "otherEdition" | "flags">;
  /** By part, the classes that were built. */
  readonly programs?: ReadonlyMap<string, Program>;
  /** The files that were graded, for the style checks. */
  readonly style?: {
    readonly files: readonly SourceFile[];
    readonly ignoreClasses: readonly string[];
    readonly suppressions: readonly Suppression[];
    /** The share of the parts that were attempted. Style is earned in proportion to it. */
    readonly attempted: number;
  };
}

/** One assignment, as its world understands it. */
export interface Task {
  /** The checks, with their default points. */
  readonly checks: readonly PlannedCheck[];
  /** Absent in a world whose submissions need no host. */
  readonly hostBindings?: HostBindings;
  examiner(run: Run): (submission: Submission) => Promise<Examination>;
  /** Submissions are plain `.txt` documents, and not source code. */
  readonly documents?: boolean;
  /** Changes with any file that decides marks and is not the assignment's own, such as a model. */
  outsideDigest?(): Promise<string>;
  /** What the assignment asks for, as Markdown. */
  handout(run: Run): Promise<string>;
  /** Tests the checks themselves, on right and wrong answers that the world generates. */
  validate(run: Run): Promise<Validation>;
  /** The files that a student starts from, by path. They solve nothing. */
  starter(language: "java" | "typescript"): Promise<Record<string, string>>;
  /**
   * What students may be given: nothing of a model's code, or of what the run's hidden checks
   * expect. `written` is the assignment file, with what it extends merged in.
   */
  studentVersion(written: Readonly<Record<string, unknown>>, run: Run): Promise<StudentVersion>;
  /** The absolute paths of the files that the assignment file names, and of those that they need. */
  namedFiles(): Promise<string[]>;
  /** The one language that students can write in, where the assignment allows only one. */
  readonly language?: "java" | "typescript";
  /** Whether a submitted file is the starter's and not the student's work, beyond the API's own files. */
  isSupplied?(file: SourceFile): boolean;
  watch(run: WatchRun): Promise<WatchSession>;
  /** Plays worlds without a display. A submission's species replace the reference ones. */
  simulate?(
    run: RunSettings,
    options: SimulationOptions,
    submission?: Submission,
  ): Promise<SimulationResult | ScoredSimulation>;
  /** Throws a `UsageError` for choices that the assignment does not allow. */
  contest?(run: RunSettings, choices: ContestChoices, jobs: number): Promise<ContestBackend>;
  /** Checks a class that is loaded in this process as the named part. The result is by check id. */
  checkClass?(run: RunSettings, part: string, loaded: unknown): Promise<Map<string, Verdict>>;
}

export interface StudentVersion {
  /** The world's keys of the assignment file that change. One that is undefined is removed. */
  readonly fields: Readonly<Record<string, unknown>>;
  /** The files that those keys name, by path. */
  readonly files?: Readonly<Record<string, string>>;
}

export interface Validation {
  /** What was shown to hold, a sentence each. */
  readonly shown: readonly string[];
  readonly problems: readonly AssignmentProblem[];
}

/** A world's side of `watch`. The server passes messages between it and its page, unread. */
export interface WatchSession {
  /** The folder under `src` that holds the page's `main.tsx`. */
  readonly page: string;
  /** `submission` is a new object after each save, and absent where there is nothing to read. */
  answer(request: unknown, submission: Submission | undefined): Promise<unknown>;
}

/** Command-line options that change an assignment for one run. */
export interface TaskOptions {
  readonly edition?: string;
}

/** Where an assignment file is, for the files that it names. */
export interface Origin {
  readonly folder: string;
  /** The assignment that it extends, as written. */
  readonly inherited?: Readonly<Record<string, unknown>>;
  /** The folder of the file that gives this key, which may be a built-in that the assignment extends. */
  readonly folderOf?: (place: readonly PropertyKey[]) => string;
}

/** A mistake in an assignment file. `path` holds the keys and indexes that lead to it. */
export class AssignmentProblem extends Error {
  constructor(
    readonly path: readonly PropertyKey[],
    message: string,
  ) {
    super(message);
  }
}

export interface World<Shape extends z.ZodRawShape = z.ZodRawShape> {
  /** What an assignment file gives as its `world`. */
  readonly name: string;
  /** Its own top-level keys of the assignment file. */
  readonly fields: Shape;
  /** May throw an `AssignmentProblem`. */
  taskOf(file: z.output<z.ZodObject<Shape>>, options: TaskOptions, origin: Origin): Task;
  /**
   * What `watch` shows where no assignment is named and the submission is plainly this world's.
   * It is offered the submission read as source code, and then read as documents.
   */
  claim?(submission: Submission): Task | undefined | Promise<Task | undefined>;
  /** For `assignment new`: its keys of an assignment file, if these solutions are plainly this world's. */
  draft?(solutions: readonly SourceFile[]): Promise<object | undefined>;
  /** For `merge`, which has no assignment file. `rules` is `ContestBackend.rules` as JSON. */
  restoreContest?(rules: string, jobs: number): Promise<ContestBackend>;
}
