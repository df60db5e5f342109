import type { SourceFile } from "../../source/file";
import type { Field, Place, Statement } from "./statements";

/* Questions about a student's source that need no run of it. */

export interface Code {
  readonly files: readonly SourceFile[];
  readonly statements: readonly Statement[];
  readonly fields: readonly Field[];
}

export function fieldsWrittenBy({ fields }: Code, { writes, declares }: Statement): Field[] {
  return declares ? [] : fields.filter(({ name }) => writes.includes(name));
}

export function fieldsReadBy({ fields }: Code, { reads }: Statement): Field[] {
  return fields.filter(({ name }) => reads.includes(name));
}

export function writesOf(code: Code, field: Field): Statement[] {
  return code.statements.filter((one) => fieldsWrittenBy(code, one).includes(field));
}

/** Whether it draws a random number, itself or in a method that it calls. */
export function leadsToDraw({ statements }: Code, { draws, reads }: Statement | Field): boolean {
  return draws || statements.some((one) => one.draws && reads.includes(one.method));
}

/** The statements of these methods, and of the methods that they call, nearest first. */
export function statementsUnder(
  { statements, files }: Code,
  methods: readonly string[],
): Statement[] {
  const names = new Set(methods);
  for (const name of names) {
    const first = statements.find(({ method }) => method === name);
    let body = first?.node;
    while (body?.parent && !/^(method_|function_|.*field_def)/.test(body.type)) body = body.parent;
    const { text = "" } = files.find(({ path }) => path === first?.file) ?? {};
    for (const [, called] of text.slice(body?.start ?? 0, body?.end ?? 0).matchAll(/(\w+)\s*\(/g))
      names.add(called);
  }
  return [...names].flatMap((name) => statements.filter(({ method }) => method === name));
}

/** The only line outside comments that spells the value. */
export function literalOf({ files }: Code, words: string): Place | undefined {
  const lines = files.flatMap(({ path, text }) =>
    text.split("\n").flatMap((line, index) => {
      const code = line.replace(/^\s*\/?\*.*|\/\/.*/, "").replaceAll("'", '"');
      const spelled = words.startsWith("Color.")
        ? code.toUpperCase().includes(words.toUpperCase())
        : code.includes(words);
      return spelled ? [{ file: path, line: index + 1 }] : [];
    }),
  );
  return lines.length === 1 ? lines[0] : undefined;
}

/** The `if` around a statement, or else the statement. */
export function guardOf(statement: Statement): Place {
  return { file: statement.file, line: statement.guard ?? statement.line };
}
