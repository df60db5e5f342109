import fc from "fast-check";

const JUNK = [
  ...["{", "}", "(", ")", "<", ">", ";", ",", ".", "@", "=", '"', "'", "`", '"""', "/*", "//"],
  ...["\n", "\t", "\\", "\0", "\ud83d", "é", "class ", "enum ", "record ", "extends "],
  ...["import ", "package ", "export ", "default ", "static ", "case ", "this."],
];

/** The text with a few stretches cut out and junk put in their place. */
export function mangled(text: string): fc.Arbitrary<string> {
  const cut = fc.tuple(fc.nat(text.length), fc.nat(12), fc.constantFrom("", ...JUNK));
  return fc
    .array(cut, { maxLength: 8 })
    .map((cuts) =>
      cuts.reduce((t, [at, n, junk]) => t.slice(0, at) + junk + t.slice(at + n), text),
    );
}
