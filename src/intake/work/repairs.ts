import { someOf } from "../../wording";

// No advice names a folder or a zip, because those are often called after the student.
const ADVICE = {
  nested: () => "Your source files are in a subfolder. Hand them in at the top level.",
  zip: () => "Your submission has a zip inside it. Hand in the source files themselves.",
  tar: () => "Your submission has a tar inside it. Hand in the source files themselves.",
  backslashes: () => "The paths in your zip use backslashes. Make the zip with another program.",
  outside: () =>
    "Some paths in your zip point outside it. Make the zip from inside your own folder.",
  repeated: (files: string) =>
    `Different files share the path of ${files}, and the last was used. Hand in only one.`,
  txt: (files: string) => `Remove the .txt from the end of ${files}.`,
  encoding: (files: string, encoding: string) => `Save ${files} as plain UTF-8, not ${encoding}.`,
  lineEnds: (files: string) => `Save ${files} with LF or CRLF line ends, not CR alone.`,
  endMarker: (files: string) => `Remove the hidden Ctrl-Z or NUL from the end of ${files}.`,
  compiled: () => "Compiled .class files are never run. Hand in only your source files.",
  mac: () => "The files that macOS adds (__MACOSX, ._*) were skipped. Leave them out.",
  tools: (folders: string) => `Leave out ${folders}: what tools keep for themselves is skipped.`,
} as const;

export type Repair = keyof typeof ADVICE;

/** Gives one note for each kind of repair, however many files needed it. */
export class Repairs {
  private readonly made = new Map<Repair, { names: Set<string>; details: Set<string> }>();

  add(repair: Repair, name?: string, detail?: string): void {
    const record = this.made.get(repair) ?? { names: new Set(), details: new Set() };
    if (name) record.names.add(name);
    if (detail) record.details.add(detail);
    this.made.set(repair, record);
  }

  notes(): string[] {
    return (Object.keys(ADVICE) as Repair[]).flatMap((repair) => {
      const record = this.made.get(repair);
      if (!record) return [];
      const details = [...record.details].sort().join(" or ");
      return [ADVICE[repair](someOf([...record.names].sort()), details)];
    });
  }
}
