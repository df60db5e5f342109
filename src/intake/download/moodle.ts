import type { Item } from "../storage/item";
import { workItemOf, parseNames, textEntry, type DownloadFormat, type Upload } from "./format";

// The default group has no number.
const NAME = /^(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_(?<plugin>[a-z]+)(?:_(?<file>.*))?$/;

export const moodle: DownloadFormat = { name: "Moodle", read: (items) => parseNames(items, parse) };

function parse(item: Item): Upload | undefined {
  const groups = NAME.exec(item.name)?.groups;
  if (!groups) return undefined;
  const { name, id = name, plugin, file } = groups;
  return {
    ...(plugin === "onlinetext" ? textEntry("onlinetext.html") : workItemOf(item, file)),
    student: name === "Participant" ? { id } : { id, name },
    owner: `${id}_${name}`,
  };
}
