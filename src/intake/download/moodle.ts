import type { Item } from "../storage/item";
import { workItemOf, parseNames, textEntry, type DownloadFormat, type Upload } from "./format";

// The number is a participant's or a group's. The default group has none.
const NAME = /^(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_(?<plugin>[a-z]+)(?:_(?<file>.*))?$/;

export const moodle: DownloadFormat = { name: "Moodle", read: (items) => parseNames(items, parse) };

function parse(item: Item): Upload | undefined {
  const groups = NAME.exec(item.name)?.groups;
  if (!groups) return undefined;
  const { name, id = name, plugin, file } = groups;
  return {
    ...(plugin === "onlinetext" ? textEntry("onlinetext.html") : workItemOf(item, file)),
    student: name === "Participant" ? { id } : { id, name },
    origin: {
      platform: "Moodle",
      ...(groups.id && { feedbackPrefix: moodleFeedbackPrefix(name, id) }),
    },
    owner: `${id}_${name}`,
  };
}

/** Moodle's importer splits at underscores, and every version takes the one at the end. */
export function moodleFeedbackPrefix(name: string, id: string): string {
  return `${name.replace(/[_/\\:]/g, " ").replace(/^[.~\s]+/, "")}_${id}_assignsubmission_file_/`;
}
