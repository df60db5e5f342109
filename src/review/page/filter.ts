import type { ClassView, Listed, Need } from "../protocol";

export const NEEDS: Readonly<Record<Need, string>> = {
  unmarked: "to mark",
  review: "to decide",
  disagreement: "markers disagree",
  changed: "work changed",
  flag: "flagged",
  error: "grader failed",
};

/** An empty field lets everyone through. */
export interface Filter {
  readonly text: string;
  readonly section: string;
  /** A `Need`, "open" or "settled". */
  readonly status: string;
  readonly fault: string;
}

function hasStatus({ needs }: Listed, status: string): boolean {
  if (status === "open") return needs.length > 0;
  return status === "settled"
    ? needs.length === 0
    : status === "" || needs.includes(status as Need);
}

export function filtered({ students, faults }: ClassView, filter: Partial<Filter>): Listed[] {
  const { text = "", section = "", status = "", fault = "" } = filter;
  const withFault = new Map(faults.find(({ key }) => key === fault)?.scores);
  const words = text.toLowerCase().split(/[\s,]+/);
  return students.filter(
    (one) =>
      words.every((word) => `${one.student} ${one.name ?? ""}`.toLowerCase().includes(word)) &&
      (section === "" || one.section === section) &&
      (fault === "" || withFault.has(one.student)) &&
      hasStatus(one, status),
  );
}
