import fc from "fast-check";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { syntaxOf } from "../../src/source/syntax";
import { styleFindings, type StyleFinding } from "../../src/style/findings";
import { mangled } from "../source/mangled-source";
import { FRAMEWORK, sourceFiles } from "../source/sources";

const FIXTURES = join(__dirname, "../../fixtures/style");

function fixture(...path: string[]): Record<string, string> {
  const folder = join(FIXTURES, ...path);
  const names = readdirSync(folder);
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

async function findingsIn(texts: Record<string, string>): Promise<StyleFinding[]> {
  const findings = await styleFindings(sourceFiles(texts), { ignoreClasses: FRAMEWORK });
  return findings.filter(({ rule }) => rule !== "advice");
}

describe("style findings", () => {
  it.each(readdirSync(join(FIXTURES, "tidy")))("are none for tidy code: %s", async (name) => {
    const texts = fixture("tidy", name);
    for (const file of sourceFiles(texts)) expect((await syntaxOf(file)).hasErrors).toBe(false);
    expect(await findingsIn(texts)).toEqual([]);
  });

  it.each(readdirSync(join(FIXTURES, "untidy")))("are one a file for %s", async (name) => {
    const rule = name.split("-")[0];
    for (const [file, text] of Object.entries(fixture("untidy", name))) {
      expect(await findingsIn({ [file]: text })).toMatchObject([{ rule, file }]);
    }
  });

  it.each<Record<string, string>>([
    { "Lion.java": "class lion { int X=1 }" },
    { "Food.java": "class Food { int Bad=1; }" },
    { "Lion.java": "// Roars.\nclass Lion { }\nclass Food { int Bad=1; }" },
    { "Critter.ts": "export class Critter { Bad=1; }" },
    { "Run.java": "class Run { public static void main(String[] A_b) { int Bad=1; } }" },
    { "Lion.test.ts": "class lion { Bad=1; }" },
  ])("leave out broken files, the framework, main and tests: %j", async (texts) => {
    expect(await findingsIn(texts)).toEqual([]);
  });

  it("come in the order of file and line, whatever the order of the files", async () => {
    const texts = { "B.java": "class B {\n  int hops;\n}", "A.java": "class A { }" };
    expect((await findingsIn(texts)).map((f) => `${f.file}:${f.line} ${f.rule}`)).toEqual([
      "A.java:1 comments",
      "B.java:1 comments",
      "B.java:2 encapsulation",
      "B.java:2 locals",
    ]);
  });

  it("never crash on mangled source", async () => {
    const { "Prowler.java": java, "Prowler.ts": script } = fixture("tidy", "four-spaces");
    const property = fc.asyncProperty(mangled(java), mangled(script), async (a, b) => {
      await findingsIn({ "Prowler.java": a, "Prowler.ts": b });
    });
    await fc.assert(property, { seed: 142, numRuns: 400 });
  });

  it.each([390, 5000])("survive blocks nested %i deep", async (depth) => {
    const body = `${"{\n".repeat(depth)}n = 1;${"}\n".repeat(depth)}`;
    const text = `class A { private int n; int f() { ${body} return n; } }`;
    await expect(findingsIn({ "A.java": text })).resolves.toBeDefined();
  });
});
