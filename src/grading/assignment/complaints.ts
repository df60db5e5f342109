import { UsageError } from "../../usage-error";
import { placeOf } from "../../wording";
import type { Path } from "./shapes";

const MOST_SHOWN = 20;

/** One thing that is wrong with an assignment file, and where. */
export interface Complaint {
  readonly file: string;
  readonly line?: number;
  /** "species > Lion > moves > item 2" */
  readonly path?: string;
  readonly message: string;
}

export function pathInWords(path: Path): string | undefined {
  const words = path.map((key) => (typeof key === "number" ? `item ${key + 1}` : String(key)));
  return words.join(" > ") || undefined;
}

function complaintText(complaint: Complaint): string {
  return [placeOf(complaint), complaint.path, complaint.message].filter(Boolean).join(": ");
}

export class BadAssignment extends UsageError {
  readonly complaints: readonly Complaint[];

  constructor(complaints: readonly Complaint[]) {
    const distinct = [...new Map(complaints.map((one) => [complaintText(one), one])).values()];
    distinct.sort((one, other) => (one.line ?? 0) - (other.line ?? 0));
    const lines = distinct.slice(0, MOST_SHOWN).map(complaintText);
    if (distinct.length > MOST_SHOWN) lines.push(`and ${distinct.length - MOST_SHOWN} more.`);
    const heading = lines.length > 1 ? [`The assignment has ${distinct.length} problems.`] : [];
    super([...heading, ...lines].join("\n  "));
    this.complaints = distinct;
  }
}
