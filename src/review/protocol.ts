import { z } from "zod";
import type { RubricItem } from "../grading/result";
import type { ShownStatus } from "../reports/marks";

/* The messages between the marking page and its command. */

export const PAGE = "review/page";

/** `work` is the digest of what the page showed, since `grade` may have replaced it meanwhile. */
const seen = z.object({ student: z.string(), work: z.string().optional() });
const onCheck = seen.extend({ check: z.string() });
const text = z.string().max(20_000, "This text is too long.");

const change = z.discriminatedUnion("kind", [
  onCheck.extend({ kind: z.literal("toggle"), item: z.string() }),
  onCheck.extend({ kind: z.literal("choose"), opinion: z.string() }),
  onCheck.extend({ kind: z.literal("clear") }),
  // A field that is absent stays as it is, and an empty one is removed.
  z.object({
    kind: z.literal("set"),
    students: z.array(seen).min(1),
    check: z.string(),
    points: text.optional(),
    comment: text.optional(),
  }),
  seen.extend({ kind: z.literal("comment"), file: z.string(), line: z.int().min(1), text }),
  seen.extend({ kind: z.literal("flag"), flag: z.string() }),
  seen.extend({ kind: z.literal("accept") }),
]);

export const requestSchema = z.object({
  action: z
    .union([
      change,
      z.object({ kind: z.literal("item"), check: z.string(), item: z.string(), points: text }),
      z.object({ kind: z.enum(["undo", "publish"]) }),
    ])
    .optional(),
  /** The student to show afterwards. */
  show: z.string().optional(),
});

export type Seen = z.infer<typeof seen>;
/** An action that changes the marker's own file. */
export type Change = z.infer<typeof change>;
export type PageRequest = z.infer<typeof requestSchema>;
export type Action = NonNullable<PageRequest["action"]>;

/** What a marker must still do for a student. */
export type Need = "disagreement" | "changed" | "error" | "review" | "unmarked" | "flag";

export interface Listed extends Seen {
  readonly name?: string;
  readonly section?: string;
  readonly score: string;
  readonly needs: readonly Need[];
}

export interface SharedFault {
  readonly key: string;
  readonly heading: string;
  readonly check: string;
  readonly maxScore: number;
  /** What each student who has the fault now earns for the check. */
  readonly scores: readonly (readonly [student: string, score: number])[];
}

export interface ClassView {
  readonly assignment: string;
  readonly students: readonly Listed[];
  readonly faults: readonly SharedFault[];
  readonly notices: readonly string[];
  /** The reports lack some of the marks. */
  readonly behind: boolean;
}

export interface OpinionView {
  readonly id: string;
  readonly marker: string;
  readonly isOwn: boolean;
  readonly givesPoints: boolean;
  readonly words: string;
  readonly comment?: string;
  readonly replaced: boolean;
}

/** A check, the total or the adjustment. */
export interface CriterionView {
  readonly id: string;
  readonly title: string;
  readonly maxScore: number;
  readonly status?: ShownStatus;
  /** Such as "1.5/2". */
  readonly score: string;
  /** What the grader found, as HTML in which all text is escaped. */
  readonly details: string;
  readonly manual: boolean;
  readonly hidden: boolean;
  readonly items: readonly (RubricItem & { readonly chosen: boolean })[];
  /** What accepting it with no item would give, while it is not marked. */
  readonly start?: number;
  readonly opinions: readonly OpinionView[];
  readonly own?: { readonly points?: number; readonly comment?: string };
  readonly undecided: boolean;
  readonly stale: boolean;
  /** What an overrides file says of it. */
  readonly overridden?: string;
}

export interface CommentView extends Seen {
  readonly file: string;
  readonly line: number;
  readonly source?: string;
  readonly text: string;
  readonly marker: string;
  readonly isOwn: boolean;
}

export interface FileView {
  readonly path: string;
  readonly text: string;
  readonly language?: "java" | "typescript" | "javascript";
  readonly findings: readonly {
    readonly line: number;
    readonly status: ShownStatus;
    readonly check: string;
    readonly message: string;
  }[];
}

export interface StudentView extends Listed {
  /** Lateness, partners and the grader's notes. */
  readonly remarks: readonly string[];
  readonly notes: readonly string[];
  readonly flags: readonly { readonly flag: string; readonly checkedBy: readonly string[] }[];
  readonly checks: readonly CriterionView[];
  /** The total and the adjustment. */
  readonly whole: readonly CriterionView[];
  readonly files: readonly FileView[];
  readonly comments: readonly CommentView[];
}

export interface PageReply {
  readonly marker: string;
  /** The section that the command was asked for. */
  readonly section?: string;
  readonly hasWorld: boolean;
  readonly canUndo: boolean;
  readonly class: ClassView;
  /** Absent if none was asked for, or the student is gone. */
  readonly student?: StudentView;
  /** What writing the reports printed. */
  readonly printed?: string;
}
