import { groupBy } from "../../order";
import type { Item } from "../storage/item";
import { workItemOf, parseNames, type Download, type DownloadFormat, type Upload } from "./format";

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const TIME = /[\s,](?<hour>\d{1,2})[:_.]?(?<minute>\d\d)(?:\s?(?<half>[ap])\.?m\.?)?$/i;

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
  return {
    ...workItemOf(item, fields.slice(at + 1).join(" - ")),
    // Some sites put the username in a field before the name.
    student: { id, name: fields[at - 1] },
    owner: fields[0],
    attempt: sortableTime(fields[at]),
    date: fields[at],
  };
}

/** Reads "Oct 5, 2026 905 PM", "5 October 2026 2105" and "2026-10-05 2105". */
function sortableTime(date: string): string | undefined {
  const time = TIME.exec(date);
  const day = time && dayOf(date.slice(0, time.index));
  if (!time?.groups || !day) return undefined;
  const { hour, minute, half } = time.groups;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  return [...day, hours, minute].map((part) => String(part).padStart(2, "0")).join("-");
}

function dayOf(text: string): (string | number)[] | undefined {
  const iso = /^(\d{4})-(\d\d)-(\d\d)/.exec(text);
  if (iso) return iso.slice(1);
  const year = /\b\d{4}\b/.exec(text)?.[0];
  const month = MONTHS.indexOf(/\p{L}{3}/u.exec(text)?.[0].toLowerCase() ?? "") + 1;
  const day = /\b\d\d?\b/.exec(text)?.[0];
  return year && month && day ? [year, month, day] : undefined;
}

function hasUnorderedAttempts(own: readonly Dated[]): boolean {
  return own.some(({ attempt }) => !attempt) && own.some(({ date }) => date !== own[0].date);
}

/** Puts each attempt in a folder named for its date. If the attempts differ, a TA chooses. */
function underItsDate({ item, wraps, date, student, owner }: Dated): Upload {
  const folder: Item = wraps
    ? { ...item, name: date }
    : { kind: "folder", name: date, list: () => Promise.resolve([item]) };
  return { item: folder, wraps: false, student, owner };
}
