import type { SubmissionResult } from "../../grading/result";

/** A submission's file as a path in the repository. A file inside a zip has none. */
export type Locate = (submission: SubmissionResult, file: string) => string | undefined;
