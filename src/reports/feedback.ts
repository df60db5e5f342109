import { buffer } from "node:stream/consumers";
import { stripVTControlCharacters } from "node:util";
import type { SubmissionResult } from "../grading/result";
import { studentView } from "../grading/scoring";
import { scoreNotes } from "./marks";
import { submissionText } from "./terminal";

export const FEEDBACK = "feedback.zip";

/** What the student's page says, as plain text and without the sources. */
export function feedbackText(
  whole: SubmissionResult,
  { release = false }: { readonly release?: boolean },
): string {
  const result = release ? whole : studentView(whole);
  const notes = [...result.notes, ...scoreNotes(result)];
  return stripVTControlCharacters(submissionText({ ...result, notes }));
}

/** The same files give the same bytes. */
export async function feedbackZip(files: ReadonlyMap<string, string>): Promise<Buffer> {
  const { ZipFile } = await import("yazl");
  const zip = new ZipFile();
  const options = { mtime: new Date(2000, 0), forceDosTimestamp: true };
  for (const [name, text] of files) {
    // A name that starts like "C:" would be an absolute path.
    zip.addBuffer(Buffer.from(text), name.replace(/^(\w):/, "$1"), options);
  }
  zip.end();
  return buffer(zip.outputStream);
}
