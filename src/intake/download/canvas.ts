import { isZipName } from "../file-names";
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

const TAIL = String.raw`_(?:\d+_(?<file>.+)|(?<entry>(?:text|link)\.html))$`;
const NAMED = new RegExp(String.raw`^(?<name>[^\s.]*?)(?<late>_LATE|_late)?_(?<id>\d+)${TAIL}`);
const ANONYMOUS = new RegExp(String.raw`^(?<late>LATE_)?anon_(?<id>[A-Za-z\d]+)${TAIL}`);

export const canvas: DownloadFormat = {
  name: "Canvas",
  read(items: readonly Item[]): Download {
    const download = parseNames(items, parse);
    return isPlausible(download) ? download : { uploads: [], unmatched: items };
  },
};

function parse(item: Item): Upload | undefined {
  const groups = (ANONYMOUS.exec(item.name) ?? NAMED.exec(item.name))?.groups;
  if (!groups) return undefined;
  const { name, late, id, file, entry } = groups;
  return {
    ...(entry ? textEntry(entry) : workItemOf(item, file)),
    student: { id, ...(name && { name }), late: Boolean(late) },
    owner: `${id}_${name}`,
  };
}

/** The pattern is loose enough to fit `a_2026_10_hw.zip` in a plain folder of zips. */
function isPlausible({ uploads, unmatched }: Download): boolean {
  const owners = groupBy(uploads, (upload) => upload.owner).size;
  const ids = groupBy(uploads, (upload) => upload.student.id).size;
  const isLooseFile = ({ item }: Upload): boolean =>
    item.kind !== "folder" && !isZipName(item.name);
  if (ids <= owners / 2) return false;
  return uploads.some(isLooseFile) || uploads.length >= unmatched.filter(isContainer).length;
}
