import path from "node:path";
import ts from "typescript";

const ENTRIES = ["critter-grader", "critter-grader/buggles", "critter-grader/jest"];

/** Compiles a project's program.ts, which imports every entry of the package that it has installed. */
export function compile(project: string) {
  return ts.createProgram([path.join(project, "program.ts")], {
    module: ts.ModuleKind.Node16,
    target: ts.ScriptTarget.ES2022,
    lib: ["lib.es2022.d.ts", "lib.dom.d.ts"],
    types: [],
    strict: true,
    skipLibCheck: true,
  });
}

/**
 * By entry, every export and public member, as in "value Color.RED" and "type Sight.front".
 * Plain data is followed down, as in "type Result.submissions.id".
 */
export function exportsOf(program: ts.Program) {
  const checker = program.getTypeChecker();

  const isPublic = (member: ts.Symbol) =>
    /^[a-z]/i.test(member.name) &&
    member.name !== "prototype" &&
    (member.declarations ?? []).every(
      (one) =>
        !program.isSourceFileDefaultLibrary(one.getSourceFile()) &&
        !(ts.getCombinedModifierFlags(one) & ts.ModifierFlags.Private),
    );

  function membersOf(type: ts.Type, name: string, above: ts.Type[] = []): string[] {
    if (type.isUnion()) return type.types.flatMap((one) => membersOf(one, name, above));
    const element = checker.isArrayLikeType(type) && type.getNumberIndexType();
    if (element) return membersOf(element, name, above);
    if (above.includes(type) || (above.length > 0 && type.isClass())) return [];
    return type
      .getProperties()
      .filter(isPublic)
      .flatMap((member) => {
        const own = `${name}.${member.name}`;
        return [own, ...membersOf(checker.getTypeOfSymbol(member), own, [...above, type])];
      });
  }

  function namesOf(exported: ts.Symbol) {
    const symbol =
      exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const meanings = [
      ["value", ts.SymbolFlags.Value, checker.getTypeOfSymbol],
      ["type", ts.SymbolFlags.Type, checker.getDeclaredTypeOfSymbol],
    ] as const;
    return meanings.flatMap(([meaning, flag, typeOf]) => {
      const name = `${meaning} ${exported.name}`;
      return symbol.flags & flag ? [name, ...membersOf(typeOf(symbol), name)] : [];
    });
  }

  const imports = program
    .getSourceFile(program.getRootFileNames()[0])!
    .statements.filter(ts.isImportDeclaration)
    .map(({ moduleSpecifier }) => moduleSpecifier as ts.StringLiteral);
  return Object.fromEntries(
    ENTRIES.map((entry) => {
      const module = checker.getSymbolAtLocation(imports.find(({ text }) => text === entry)!)!;
      return [entry, [...new Set(checker.getExportsOfModule(module).flatMap(namesOf))].sort()];
    }),
  );
}
