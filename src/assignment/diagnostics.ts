import type { Diagnostic } from "../grading/assignment";
import { distinctBy } from "../order";
import { UsageError } from "../usage-error";
import { placeOf } from "../wording";
import type { Path } from "./shapes";

const MOST_SHOWN = 20;

export function pathInWords(path: Path): string | undefined {
  const words = path.map((key) => (typeof key === "number" ? `item ${key + 1}` : String(key)));
  return words.join(" > ") || undefined;
}

function diagnosticText(diagnostic: Diagnostic): string {
  return [placeOf(diagnostic), diagnostic.path, diagnostic.message].filter(Boolean).join(": ");
}

export class BadAssignment extends UsageError {
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[]) {
    const distinct = distinctBy(diagnostics, diagnosticText);
    distinct.sort((one, other) => (one.line ?? 0) - (other.line ?? 0));
    const lines = distinct.slice(0, MOST_SHOWN).map(diagnosticText);
    if (distinct.length > MOST_SHOWN) lines.push(`and ${distinct.length - MOST_SHOWN} more.`);
    const heading = lines.length > 1 ? [`The assignment has ${distinct.length} problems.`] : [];
    super([...heading, ...lines].join("\n  "));
    this.diagnostics = distinct;
  }
}
