import { counted } from "../../wording";
import { OverLimit } from "../faults";
import { formatSize, LIMITS } from "../limits";

const MESSAGES = {
  items: `holds more than ${counted(LIMITS.items)} files and folders`,
  sources: `holds more than ${counted(LIMITS.sources)} source files`,
  totalSourceBytes: `holds more than ${formatSize(LIMITS.totalSourceBytes)} of source code`,
  zipEntries: `holds zips of more than ${counted(LIMITS.zipEntries)} entries`,
  unpackedBytes: `unpacks to more than ${formatSize(LIMITS.unpackedBytes)}`,
} as const;

type Resource = keyof typeof MESSAGES;

/** Shared by all the zips and folders of one submission, so that nesting multiplies no limit. */
export class Budget {
  private readonly spent = new Map<Resource, number>();

  spend(resource: Resource, amount: number): void {
    const total = (this.spent.get(resource) ?? 0) + amount;
    if (total > LIMITS[resource]) throw new OverLimit(MESSAGES[resource]);
    this.spent.set(resource, total);
  }
}
