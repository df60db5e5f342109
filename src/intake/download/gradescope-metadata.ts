import { parse } from "yaml";
import { z } from "zod";
import { printable } from "../storage/paths";
import type { Student } from "../submission";

/** By the name of the submission's folder. `time` is ISO 8601 in UTC, or empty. */
export type Metadata = ReadonlyMap<string, { students: readonly Student[]; time: string }>;

const field = z.string().trim().transform(printable).catch("");
const recordSchema = z.object({
  ":submitters": z.array(z.object({ ":name": field, ":sid": field, ":email": field })).min(1),
  ":created_at": field,
});

/** Each record is parsed alone, so that a damaged one costs no other student a name. */
export function parseMetadata(text: string): Metadata {
  const metadata = new Map<string, { students: Student[]; time: string }>();
  for (const block of text.split(/^(?=submission_\d+:)/m)) {
    const folder = /^submission_\d+(?=:)/.exec(block)?.[0];
    const record = folder && recordSchema.safeParse(parseRecord(block)).data;
    if (!record) continue;
    const students = record[":submitters"].map(
      ({ ":name": name, ":sid": sid, ":email": email }) => ({
        id: sid || email || folder,
        ...(name && { name }),
      }),
    );
    const time = new Date(record[":created_at"].replace(" ", "T").replace(" ", ""));
    metadata.set(folder, {
      students,
      time: Number.isNaN(time.getTime()) ? "" : time.toISOString(),
    });
  }
  return metadata;
}

/** Results and history are nearly all of the file, and are dropped before the slow parser runs. */
function parseRecord(block: string): unknown {
  const wanted = block
    .split(/^(?= {2}:\w+:)/m)
    .filter((section) => /^ {2}:(submitters|created_at):/.test(section));
  try {
    // The failsafe schema reads every value as a string, so an id keeps its leading zeros.
    return parse(wanted.join(""), { schema: "failsafe", logLevel: "error" });
  } catch {
    return undefined;
  }
}
