import { Hosts } from "../../../src/hosts/hosts";
import { readSubmission } from "../../../src/intake/single";
import { assignmentOf } from "../../../src/library/grading";
import { TEXT } from "../../../src/species/api/methods";
import { NO_PARAMETERS } from "../../../src/species/api/signature";
import { birthStep, Scenario } from "../../../src/species/protocol/scenario";
import { shownAt } from "../../../src/species/protocol/trace";
import { HostedCritter } from "../../../src/species/remote/critter-under-test";
import { familyOf } from "../../../src/worlds/critters/family/family";
import { buildSubmittedSpecies } from "../../../src/worlds/critters/simulation/submitted-species";
import { folderWith } from "../../support/command";

const { task, limits } = assignmentOf({ assignment: "critters-2009" });
const hosts = new Hosts(task.hostBindings, limits);
afterAll(() => hosts.close());

/** Two births, each followed by a call of toString. */
const STEPS = [0, 1].flatMap((critter) => [birthStep(critter), { critter, method: TEXT }]);

const critter = (name, members, text, parent = "Critter") => `
  import java.util.*;
  public class ${name} extends ${parent} {
    ${members}
    public String toString() { return "" + ${text}; }
  }`;

/** The species of one compilation, each as a function from seeds to what those scenarios show. */
async function compiled(sources) {
  const files = Object.entries(sources).map(([name, text]) => [`${name}.java`, text]);
  const submission = await readSubmission(folderWith(Object.fromEntries(files)));
  const names = Object.keys(sources).filter((name) => /Lion|Tiger/.test(name));
  const built = await buildSubmittedSpecies(task.settings, hosts, submission, names);
  const family = familyOf(task.settings.edition);
  return names.map((name) => async (...seeds) => {
    const hosted = new HostedCritter(built.get(name).program, NO_PARAMETERS, family);
    const traces = await hosted.play(seeds.map((seed) => new Scenario(seed, STEPS)));
    return traces.map((trace) => ({
      texts: [1, 3].map((step) => shownAt(trace, step)),
      faults: [...trace.faults],
      draws: trace.draws,
    }));
  });
}

const textsOf = (scenarios) => scenarios.map(({ texts }) => texts);

describe("a Java species' static state", () => {
  it.each([
    ["a field with no initialiser", "static int n;", "++n", ["1", "2"]],
    ["a field with one", "static int n = 5;", "++n", ["6", "7"]],
    ["a final array", "static final int[] N = {5};", "++N[0]", ["6", "7"]],
    [
      "a final list",
      "static final List<String> L = new ArrayList<>();",
      'L.add("") + L.size()',
      ["true1", "true2"],
    ],
    ["a block that adds to a field", "static long n; static { n += 3; }", "++n", ["4", "5"]],
    [
      "a field that is made on first use",
      "static int[] n;",
      "++(n == null ? n = new int[1] : n)[0]",
      ["1", "2"],
    ],
    [
      "fields of every primitive type",
      "static boolean z; static byte b; static char c; static short s; static float f; static double d;",
      "(z = !z) + ++b + (int) ++c + ++s + ++f + ++d",
      ["true1111.01.0", "false2222.02.0"],
    ],
    [
      "a critter made by the initialiser",
      "static int n; static final Lion FIRST = new Lion(); public Lion() { n++; }",
      "n",
      ["2", "3"],
    ],
    [
      "a generator with a seed",
      "static final Random R = new Random(1);",
      "R.nextInt(100)",
      ["85", "88"],
    ],
    [
      "a nested class",
      "static int n; static class Count { static int n; }",
      "++n + ++Count.n",
      ["11", "22"],
    ],
    ["an enum's constant", "enum Only { ONE; int n; }", "++Only.ONE.n", ["1", "2"]],
    ["an interface's array", "interface Shared { int[] N = {0}; }", "++Shared.N[0]", ["1", "2"]],
  ])("is new for each scenario and request, in %s", async (_, members, text, texts) => {
    const [lion] = await compiled({ Lion: critter("Lion", members, text) });
    const played = [...(await lion("a", "b", "c")), ...(await lion("d"))];
    expect(textsOf(played)).toEqual([texts, texts, texts, texts]);
  });

  it("is new for a species that inherits it from one that has just been played", async () => {
    const [lion, tiger] = await compiled({
      Lion: critter("Lion", "static int n = 5;", "++n"),
      Tiger: critter("Tiger", "", "++n", "Lion"),
    });
    const played = [...(await lion("a")), ...(await tiger("a", "b")), ...(await lion("a"))];
    expect(textsOf(played)).toEqual(Array(4).fill(["6", "7"]));
  });

  it.each([
    ["draws", "static final double X = Math.random();"],
    [
      "throws at times",
      "static final double X = Math.random(); static { if (X < 0.5) throw new IllegalStateException(); }",
    ],
  ])(
    "gives a scenario the same answers after others as alone, if its initialiser %s",
    async (_, members) => {
      const seeds = [..."abcdef"];
      const build = async () => (await compiled({ Lion: critter("Lion", members, "X") }))[0];
      const alone = [];
      for (const seed of seeds) alone.push(...(await (await build())(seed)));
      expect(new Set(alone.map(({ texts }) => texts[0])).size).toBeGreaterThan(2);
      expect(alone.some(({ faults }) => faults.length === 2)).toBe(members.includes("throw"));
      const lion = await build();
      expect(await lion(...seeds, ...seeds)).toEqual([...alone, ...alone]);
    },
  );

  it("is made new without loading the class again", async () => {
    // Each loading of a class gives its lambdas other names.
    const members = "static int n; static Runnable lambda() { return () -> {}; }";
    const [lion] = await compiled({ Lion: critter("Lion", members, "++n + lambda()") });
    const [first, second] = await lion("a", "b");
    expect(first.texts[0]).toMatch(/^1Lion\$\$Lambda/);
    expect(second).toEqual(first);
  });
});
