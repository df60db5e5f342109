import { gradedFiles } from "../../src/source/graded-files";
import { styleFindings } from "../../src/style/findings";
import { catalogue, FRAMEWORK } from "./sources";

const lion = (members = "") => `// Roars.
public class Lion extends Critter {
    public int turns;

    public int next() {
        return turns++;
    }
${members}}
`;
const TIGER = "// Prowls.\npublic class Tiger extends Critter {\n}\n";

async function findingsIn(texts: Record<string, string>) {
  const files = await gradedFiles(await catalogue(texts), new Set(["Lion.java", "Tiger.java"]));
  const findings = await styleFindings(files, { ignoreClasses: FRAMEWORK });
  return findings
    .filter(({ rule }) => rule !== "advice")
    .map(({ rule, file, line }) => ({ rule, file, line }));
}

describe("the files whose style is judged", () => {
  it.each([
    ["nothing extra", { "Lion.java": lion() }],
    ["a backup", { "Lion.java": lion(), "old/Lion.java": "class Lion { public int A, B; }" }],
    [
      "a main with a syntax error",
      {
        "Lion.java": lion("\n    // Tries it.\n    public static void main(String[] a) { go( }\n"),
      },
    ],
    [
      "an older Tiger in the Lion's file",
      { "Lion.java": `${lion()}class Tiger { public int A=1+2; }\n`, "Tiger.java": TIGER },
    ],
  ])("give the Lion's one finding and no other, with %s", async (_, texts) => {
    expect(await findingsIn(texts)).toEqual([
      { rule: "encapsulation", file: "Lion.java", line: 3 },
    ]);
  });
});
