import { readFileSync, statSync } from "node:fs";
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
} from "yaml";
import type { Diagnostic } from "../grading/assignment";
import { BadFile } from "../intake/faults";
import { sourceText } from "../intake/work/source-text";
import { BadAssignment, pathInWords } from "./diagnostics";
import { isMapping, type Mapping, type Path } from "./shapes";
import { syntaxErrorsOf } from "./syntax-errors";

const MOST_BYTES = 2 ** 20;
const EXAMPLE = "The shortest assignment file is one line: extends: critters-2009";

function textOf(file: string): string {
  const refuse = (message: string): BadAssignment => new BadAssignment([{ file, message }]);
  try {
    const stats = statSync(file);
    if (stats.isDirectory()) throw refuse("This is a folder. Name the assignment file in it.");
    if (stats.size > MOST_BYTES) throw refuse("This is too large to be an assignment file.");
    return sourceText(readFileSync(file)).text;
  } catch (error) {
    if (error instanceof BadAssignment) throw error;
    if (error instanceof BadFile)
      throw refuse(`This ${error.message.replace("source code", "YAML")}.`);
    throw refuse(`It cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
}

/** One assignment file, YAML or JSON, with the line of each key and value. */
export class AssignmentFile {
  readonly data: Mapping;
  private readonly text: string;
  private readonly document: Document;
  private readonly lines = new LineCounter();

  constructor(readonly name: string) {
    this.text = textOf(name);
    this.document = parseDocument(this.text, {
      lineCounter: this.lines,
      merge: true,
      uniqueKeys: false,
      prettyErrors: false,
      logLevel: "error",
    });
    const syntaxErrors = syntaxErrorsOf(this.document, this.text).map(({ offset, message }) => ({
      file: name,
      line: this.lines.linePos(offset).line,
      message,
    }));
    if (syntaxErrors.length > 0) throw new BadAssignment(syntaxErrors);
    this.data = this.contents();
  }

  /** How many steps of the path this file holds. */
  depthOf(path: Path): number {
    return this.follow(path).depth;
  }

  diagnostic(path: Path, message: string): Diagnostic {
    const { line } = this.lines.linePos(this.follow(path).offset);
    return { file: this.name, line, path: pathInWords(path), message };
  }

  /** A plain value as it was typed, such as `007`, and the rest of its line. */
  typedAt(path: Path): { value: string; rest: string } | undefined {
    const { node, depth } = this.follow(path);
    if (depth < path.length || !isScalar(node) || !node.range) return undefined;
    const [start, end] = node.range;
    return { value: this.text.slice(start, end), rest: this.text.slice(end).split("\n", 1)[0] };
  }

  private contents(): Mapping {
    const refuse = (message: string): BadAssignment =>
      new BadAssignment([{ file: this.name, message }]);
    let data: unknown;
    try {
      // The round trip through JSON refuses an alias that holds itself.
      JSON.stringify((data = this.document.toJS()));
    } catch {
      throw refuse("Its aliases (* and &) cannot be expanded. Write the values out.");
    }
    if (isMapping(data)) return data;
    if (data === null) throw refuse(`The file is empty. ${EXAMPLE}`);
    throw refuse(`It must hold lines of key: value, with a space after each colon. ${EXAMPLE}`);
  }

  private follow(path: Path): { node: unknown; depth: number; offset: number } {
    let node: unknown = this.document.contents;
    let offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
    let depth = 0;
    for (const step of path) {
      const holder = isAlias(node) ? node.resolve(this.document) : node;
      const pair = isMap(holder)
        ? holder.items.find(({ key }) => isScalar(key) && String(key.value) === String(step))
        : undefined;
      const mark = isSeq(holder) && typeof step === "number" ? holder.items[step] : pair?.key;
      if (!isNode(mark)) break;
      offset = mark.range?.[0] ?? offset;
      node = pair ? pair.value : mark;
      depth++;
    }
    return { node, depth, offset };
  }
}
