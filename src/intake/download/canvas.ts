import { isArchiveName } from "../file-names";
import { groupBy } from "../../order";
import type { Item } from "../storage/item";
import { isContainer } from "./plain";
import {
  workItemOf,
  parseNames,
  textEntry,
  type Download,
  type DownloadFormat,
  type Upload,
} from "./format";

const TAIL = String.raw`_(?:(?<attachment>\d+)_(?<file>.+)|(?<entry>(?:text|link)\.html))$`;
const AFTER_NAME = new RegExp(String.raw`^(?<late>_LATE|_late)?_(?<id>\d+)${TAIL}`);
const ANONYMOUS = new RegExp(String.raw`^(?<late>LATE_)?anon_(?<id>[A-Za-z\d]+)${TAIL}`);
const GROUP_WORD = /(team|group|pair|project|lab|table|equipo|grupo|[eé]quipe|groupe)s?$/i;

/** One way to split a file's name. A text entry or link has `entry` in place of a file. */
interface Reading {
  /** Absent when marking is anonymous. */
  readonly name?: string;
  readonly late?: string;
  readonly id: string;
  readonly attachment?: string;
  readonly file?: string;
  readonly entry?: string;
}

export const canvas: DownloadFormat = {
  name: "Canvas",
  read(items: readonly Item[], rosterIds?: ReadonlySet<string>): Download {
    const choose = chooser(items, rosterIds);
    const download = parseNames(items, (item) => {
      const reading = choose(readingsOf(item));
      return reading && uploadOf(item, reading);
    });
    return isPlausible(download) ? download : { uploads: [], unmatched: items };
  },
};

/** A group's name may end in a number, and a file's may start with one: `team_1_1001_5001_2_a.ts`. */
function readingsOf({ name: whole }: Item): Reading[] {
  const anonymous = ANONYMOUS.exec(whole)?.groups;
  if (anonymous) return [{ ...anonymous, id: anonymous.id }];
  const longestName = whole.slice(0, 300).split(/[\s.]/)[0];
  return [...longestName.matchAll(/(?<!_LATE|_late)_/g)].flatMap(({ index }) => {
    const groups = AFTER_NAME.exec(whole.slice(index))?.groups;
    return groups ? [{ ...groups, id: groups.id, name: whole.slice(0, index) }] : [];
  });
}

/** Picks among readings by the strongest evidence that tells them apart, and else the first. */
function chooser(
  items: readonly Item[],
  rosterIds?: ReadonlySet<string>,
): (readings: Reading[]) => Reading | undefined {
  const certain = items
    .map(readingsOf)
    .flatMap((readings) => (readings.length === 1 ? readings : []));
  const idLengths = new Set(certain.map(({ id }) => id.length));
  // Attachments are numbered in order, so those of one week are about as long.
  const attachmentLengths = new Set(certain.map(({ attachment }) => attachment?.length));
  const evidence: ((reading: Reading) => unknown)[] = [
    ({ id }) => rosterIds?.has(id),
    ({ late }) => late === "_LATE",
    ({ attachment }) =>
      attachmentLengths.size > 0 && (!attachment || attachmentLengths.has(attachment.length)),
    ({ id }) => idLengths.has(id.length),
    // Groups are counted in small numbers, and users are not.
    ({ id }) => id.length > 2,
    // On a small site, the 2 of "team_2" may be a user's id too.
    ({ name = "" }) => !GROUP_WORD.test(name),
  ];
  return (readings) =>
    evidence.reduce((left, test) => (left.some(test) ? left.filter(test) : left), readings).at(0);
}

function uploadOf(item: Item, { name, late, id, file, entry }: Reading): Upload {
  return {
    ...(entry ? textEntry(entry) : workItemOf(item, file)),
    student: { id, ...(name && { name }), late: Boolean(late) },
    owner: `${id}_${name}`,
    origin: {
      platform: "Canvas",
      ...(file && { feedbackPrefix: item.name.slice(0, -file.length) }),
      ...(name === undefined && { anonymous: true }),
    },
  };
}

/** The pattern is loose enough to fit `a_2026_10_hw.zip` in a plain folder of zips. */
function isPlausible({ uploads, unmatched }: Download): boolean {
  const owners = groupBy(uploads, (upload) => upload.owner).size;
  const ids = groupBy(uploads, (upload) => upload.student.id).size;
  const isLooseFile = ({ item }: Upload): boolean =>
    item.kind !== "folder" && !isArchiveName(item.name);
  if (ids <= owners / 2) return false;
  return uploads.some(isLooseFile) || uploads.length >= unmatched.filter(isContainer).length;
}
