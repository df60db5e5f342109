import type { SourceFile, TextDocument } from "../source/file";

/** What a platform's download tells about a submission, besides whose it is. */
export interface Origin {
  readonly platform: string;
  /** How the name of a feedback file must start, for the platform to take it. */
  readonly feedbackPrefix?: string;
  /** When it was handed in, as the platform writes it. */
  readonly submitted?: string;
  /** The id is not the student's own, because marking is anonymous. */
  readonly anonymous?: true;
}

export interface Student {
  /** Unique in the class: the platform's id, or else the folder's or zip's name. */
  readonly id: string;
  readonly name?: string;
  readonly late?: boolean;
  readonly origin?: Origin;
}

export interface Submission extends Student {
  /** Sorted by path. */
  readonly files: readonly SourceFile[];
  /** The `.txt` files, sorted by path, where the assignment takes those. `files` is then empty. */
  readonly documents?: readonly TextDocument[];
  /** The JSON and `.d.ts` files that its scripts may need, sorted by path. */
  readonly data?: readonly TextDocument[];
  /** Each repair that intake made, worded as advice to the student. */
  readonly notes: readonly string[];
  /** Why none of the work can be read. A person must then decide. */
  readonly unreadable?: string;
  /** Files that may hold work but cannot be read, such as a PDF beside the sources, and why. */
  readonly unread: readonly { readonly path: string; readonly reason: string }[];
  /** The path, among `files` or `documents`, of the one file that the user asked about. */
  readonly only?: string;
  /** The class to grade as the free species, where the TA has named one. */
  readonly free?: string;
}

/** What was handed in as text, whether that is code or documents. */
export function textsOf({ files, documents }: Submission): readonly TextDocument[] {
  return documents ?? files;
}

/** A class is listed first and read one submission at a time, so its size does not cost memory. */
export interface ListedSubmission extends Student {
  /** Never rejects because of what the student handed in. */
  read(): Promise<Submission>;
}

export interface ClassListing {
  /** Sorted by id. */
  readonly submissions: readonly ListedSubmission[];
  /** For the TA: the layout that was recognised, and anything in the download that was left out. */
  readonly notes: readonly string[];
  close(): Promise<void>;
}
