import { readTime } from "../../time";
import { groupBy } from "../../order";
import type { Item } from "../storage/item";
import { workItemOf, parseNames, type Download, type DownloadFormat, type Upload } from "./format";

interface Dated extends Upload {
  readonly date: string;
}

export const brightspace: DownloadFormat = {
  name: "Brightspace",
  read(items: readonly Item[]): Download {
    const { uploads, unmatched } = parseNames(items, parse);
    const students = [...groupBy(uploads, (upload) => upload.owner).values()];
    const unordered = students.filter(hasUnorderedAttempts);
    return {
      uploads: students.flatMap((own) => (unordered.includes(own) ? own.map(underItsDate) : own)),
      unmatched,
      notes: unordered.map(
        ([{ student }]) => `The dates of ${student.id}'s attempts are unclear, so all are read.`,
      ),
    };
  },
};

function parse(item: Item): Dated | undefined {
  const fields = item.name.split(" - ");
  const id = /^(\d+)-\d+$/.exec(fields[0])?.[1];
  const at = fields.findIndex(
    (field, index) => index > 1 && /\b20\d\d\b.* \d/.test(field.slice(0, 60)),
  );
  if (!id || at < 0) return undefined;
  const submitted = withColon(fields[at]);
  const time = readTime(submitted);
  const feedbackPrefix = `${fields.slice(0, at + 1).join(" - ")}/`;
  return {
    ...workItemOf(item, fields.slice(at + 1).join(" - ")),
    // Some sites put the username in a field before the name.
    student: { id, name: fields[at - 1] },
    owner: fields[0],
    attempt: typeof time === "string" ? undefined : new Date(time.clock).toISOString(),
    origin: { platform: "Brightspace", feedbackPrefix, submitted },
    date: fields[at],
  };
}

/** A file name cannot hold a colon, so five past nine is written "905 PM" or "21_05". */
function withColon(date: string): string {
  return date.replace(/(?<=[\s,]\d{1,2})[_.]?(?=\d\d(\s?[ap]\.?\s?m\.?)?$)/i, ":");
}

function hasUnorderedAttempts(own: readonly Dated[]): boolean {
  return own.some(({ attempt }) => !attempt) && own.some(({ date }) => date !== own[0].date);
}

/** Puts each attempt in a folder named for its date. If the attempts differ, a TA chooses. */
function underItsDate({ item, wraps, date, student, owner, origin }: Dated): Upload {
  const folder: Item = wraps
    ? { ...item, name: date }
    : { kind: "folder", name: date, list: () => Promise.resolve([item]) };
  return {
    item: folder,
    wraps: false,
    student,
    owner,
    origin: origin && { ...origin, submitted: undefined },
  };
}
