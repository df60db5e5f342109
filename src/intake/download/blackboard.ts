import { BadFile } from "../faults";
import { LIMITS } from "../limits";
import { groupBy } from "../../order";
import { readWhole, type Item } from "../storage/item";
import { printable } from "../storage/paths";
import type { Student } from "../submission";
import { decodeText } from "../work/encoding";
import {
  workItemOf,
  parseNames,
  textEntry,
  type Download,
  type DownloadFormat,
  type Upload,
} from "./format";

const NAME = /^(?<owner>.+?)_attempt_(?<attempt>\d{4}(?:-\d\d){5})(?:\.txt|_(?<file>.+))$/;
// The label depends on the site's language; the shape "Label: name (username)" does not.
const RECEIPT_HEAD = /^[^:：]*[:：](?<name>.*)\((?<id>[^()]+)\)\s*$/;

interface Parsed {
  readonly item: Item;
  /** The assignment's name and the username, either of which may hold underscores. */
  readonly owner: string;
  readonly attempt: string;
  /** Absent from a receipt. */
  readonly file?: string;
}

export const blackboard: DownloadFormat = {
  name: "Blackboard",
  async read(items: readonly Item[]): Promise<Download> {
    const { uploads: parsed, unmatched } = parseNames(items, parse);
    const owners = groupBy(parsed, ({ owner }) => owner);
    const named = new Map<string, Student>();
    for (const [owner, own] of owners) {
      const student = await studentOn(own.find(({ file }) => !file)?.item, owner);
      if (student) named.set(owner, student);
    }
    const assignment = assignmentOf([...owners.keys()], named);
    const uploads: Upload[] = [];
    for (const [owner, own] of owners) {
      const student = named.get(owner) ?? { id: owner.slice(assignment.length) };
      const withFiles = new Set(own.filter(({ file }) => file).map(({ attempt }) => attempt));
      for (const { item, attempt, file } of own) {
        if (!file && withFiles.has(attempt)) continue;
        const piece = file ? workItemOf(item, file) : textEntry("The attempt");
        const submitted = attempt.replace(/-(\d\d)-(\d\d)-(\d\d)$/, " $1:$2:$3");
        uploads.push({
          ...piece,
          student,
          owner,
          attempt,
          origin: { platform: "Blackboard", submitted },
        });
      }
    }
    return { uploads, unmatched };
  },
};

function parse(item: Item): Parsed | undefined {
  const groups = NAME.exec(item.name)?.groups;
  return groups && { item, owner: groups.owner, attempt: groups.attempt, file: groups.file };
}

/** Usernames may begin alike, so a receipt shows better where the assignment's name ends. */
function assignmentOf(owners: readonly string[], named: ReadonlyMap<string, Student>): string {
  const shared = sharedPrefix(owners);
  const shown = [...named].map(([owner, { id }]) => owner.slice(0, -id.length));
  return shown.find((prefix) => shared.startsWith(prefix)) ?? shared;
}

/** Up to an underscore, and never the whole of any name. */
function sharedPrefix(names: readonly string[]): string {
  const upToUnderscore = (text: string): string =>
    text.slice(0, text.slice(0, -1).lastIndexOf("_") + 1);
  let prefix = upToUnderscore(names[0] ?? "");
  for (const name of names) {
    while (name === prefix || !name.startsWith(prefix)) prefix = upToUnderscore(prefix);
  }
  return prefix;
}

async function studentOn(receipt: Item | undefined, owner: string): Promise<Student | undefined> {
  if (receipt?.kind !== "file") return undefined;
  try {
    const { text } = decodeText(await readWhole(receipt, LIMITS.sourceBytes));
    const groups = RECEIPT_HEAD.exec(text.slice(0, 500).split(/[\r\n]/)[0])?.groups;
    if (!groups || !owner.endsWith(`_${groups.id}`)) return undefined;
    return { id: groups.id, name: printable(groups.name.trim()) };
  } catch (error) {
    if (error instanceof BadFile) return undefined;
    throw error;
  }
}
