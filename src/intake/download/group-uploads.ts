import { someOf } from "../../wording";
import { by, groupBy } from "../../order";
import type { ListedSubmission, Student } from "../submission";
import { readWork } from "../work/read-work";
import { refuseIfDownload } from "./misplaced";
import type { Upload } from "./format";

export interface SubmissionList {
  readonly submissions: readonly ListedSubmission[];
  readonly notes: readonly string[];
}

/** Gathers uploads into one submission a student, each with an id of its own. */
export function groupUploads(uploads: readonly Upload[], documents = false): SubmissionList {
  const owners = [...groupBy(uploads, ({ owner }) => owner).values()];
  const ids = distinctIds(owners.map(([first]) => first));
  const resubmitted: string[] = [];
  const notes: string[] = [];
  const submissions = owners.map((own, index): ListedSubmission => {
    const pieces = latestAttempt(own);
    const id = ids[index];
    const late = pieces.some(({ student }) => student.late);
    const { origin } = pieces.find((piece) => piece.origin?.feedbackPrefix) ?? pieces[0];
    const student: Student = {
      ...pieces[0].student,
      id,
      ...(late && { late }),
      ...(origin && { origin }),
    };
    if (pieces.length < own.length) resubmitted.push(id);
    if (id !== own[0].student.id) {
      notes.push(
        `More than one submission has the id ${own[0].student.id}; one is listed as ${id}.`,
      );
    }
    return {
      ...student,
      read: async () => ({
        ...student,
        ...(await refuseIfDownload(await readWork(pieces, documents))),
      }),
    };
  });
  if (resubmitted.length > 0) {
    notes.push(`Earlier attempts were left out for ${someOf(resubmitted.sort(), 20)}.`);
  }
  return { submissions: submissions.sort(by(({ id }) => id)), notes };
}

function latestAttempt(own: readonly Upload[]): Upload[] {
  const latest = own
    .map(({ attempt }) => attempt)
    .sort()
    .at(-1);
  return own.filter(({ attempt }) => attempt === latest);
}

/** The first upload with an id keeps it. Later ones get an id that nobody else has. */
function distinctIds(uploads: readonly Upload[]): string[] {
  const taken = new Set(uploads.map(({ student }) => student.id));
  const counts = new Map<string, number>();
  return uploads.map(({ student: { id }, spareId = id }) => {
    let count = (counts.get(id) ?? 0) + 1;
    counts.set(id, count);
    if (count === 1) return id;
    let free = spareId;
    while (taken.has(free)) free = `${id} (${count++})`;
    taken.add(free);
    return free;
  });
}
