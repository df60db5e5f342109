import fc from "fast-check";
import { repairJava } from "../../src/source/java-repair";
import { javaUnits } from "../../src/source/java-units";
import { syntaxOf } from "../../src/source/syntax";
import { mangled } from "./mangled-source";
import { catalogue, NESTED, sourceFiles } from "./sources";

const JAVA = `package hw; import hw.Turns.*;
import static hw.Critter.Action.*;
@Tag({1}) public class Lion extends hw.Critter {
  private Map<String, int[]> seen = new HashMap<>(), more;
  public Lion(final boolean polar, int... rest) { switch (a) { case HOP: f(LEFT); } }
  public static void main(String[] args) { }
}
enum Turns { NEAR(1) { }, FAR; record Pair(int a) { } }`;

const SCRIPT = `import { Critter as Base } from "critter-grader";
class Cat extends Base { #n = 0; constructor(a = 1) { super(); } getMove = (i) => \`\${i}\`; }
export const Bear = class extends Cat {};
export { Cat as Lion };
export default Cat;
module.exports = { Cat, Bear };`;

async function readAll(texts: Record<string, string>): Promise<void> {
  const all = await catalogue(texts);
  all.find("Lion");
  for (const declaration of all.declarations) all.ancestorsOf(declaration);
  for (const unit of javaUnits(all, NESTED)) {
    const lineCount = texts[unit.path].split("\n").length;
    const errors = [0, 1, 2, 6, 99].map((line) => ({ line, column: 20 }));
    const repair = await repairJava(unit, errors);
    expect((repair?.unit ?? unit).text.split("\n").length).toBe(lineCount);
  }
}

describe("mangled source", () => {
  it("never crashes a reader or moves a line", async () => {
    const property = fc.asyncProperty(mangled(JAVA), mangled(SCRIPT), (java, script) =>
      readAll({ "Lion.java": java, "a/Lion.java": JAVA, "Lion.ts": script, "Bear.js": script }),
    );
    await fc.assert(property, { seed: 142, numRuns: 500 });
  });

  it.each(["{", "(", "class A {", "class A {}", "a.", "@a(", "/*", "<a", "`${", "\n", "a = "])(
    "is read to the end when it is %j many times over",
    async (piece) => {
      const text = `class Lion { ${piece.repeat(Math.floor(40_000 / piece.length))}`;
      await readAll({ "Lion.java": text, "a/Lion.java": `${text} }`, "Lion.ts": text });
    },
  );

  it("does not disturb the parse of the next file, however long that is", async () => {
    const [tangled, sound] = sourceFiles({
      "Tangled.ts": "/* a ".repeat(10_000),
      "Sound.ts": "f(a[0],-b,(c)=>d<e);".repeat(2000),
    });
    expect((await syntaxOf(tangled)).root).toBeUndefined();
    expect((await syntaxOf(sound)).hasErrors).toBe(false);
  });
});
