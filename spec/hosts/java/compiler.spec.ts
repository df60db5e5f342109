import { Hosts } from "../../../src/hosts/hosts";
import { cachedClasses, filesUnder } from "../../../src/hosts/java/class-cache";
import { findJdk } from "../../../src/hosts/java/jdk";
import { Writer } from "../../../src/hosts/process/wire";
import { assignmentOf } from "../../../src/library/grading";
import { catalogueOf } from "../../../src/source/catalogue";
import { folderWith } from "../../support/command";

const { task, limits } = assignmentOf({ assignment: "critters-2009" });
const hosts = new Hosts(task.hostBindings, limits);
afterAll(() => hosts.close());

/** The Lion's errors, or else its classes as the runner would be sent them. */
async function compiled(lion: string, others: Record<string, string> = {}) {
  const files = Object.entries({ Lion: lion, ...others }).map(([name, text]) => ({
    path: `${name}.java`,
    language: "java" as const,
    text,
  }));
  const catalogue = await catalogueOf(files, { framework: ["Critter"] });
  const wanted = catalogue.declarations.filter(({ name }) => name === "Lion");
  const [build] = await (await hosts.for("java")).build(catalogue, wanted);
  if (build.kind === "failed") return build.errors.map(({ message }) => message).join();
  const classes = new Writer();
  if (build.kind === "built") build.program.write(classes);
  // The id of the compilation comes before the first class.
  const sent = classes.frame().toString("latin1");
  return sent.slice(sent.indexOf("\xca\xfe\xba\xbe"));
}

const LION = "public class Lion extends Critter { String name = Names.LION; Names.Kind kind; }";
const namesWith = (name: string) => ({
  Names: `class Names { static final String LION = "${name}"; enum Kind { CAT } }`,
});

describe("a compiler that has had other submissions", () => {
  it("gives each the classes that a new one would", async () => {
    const first = await compiled(LION, namesWith("Leo"));
    const second = await compiled(LION, namesWith("Nala"));
    expect([first, second]).toEqual([
      expect.stringContaining("Leo"),
      expect.stringContaining("Nala"),
    ]);
    expect(await compiled(LION, namesWith("Leo"))).toBe(first);
  });

  it.each(["Names", "Names$Kind", "Unused"])("does not find their class %s", async (name) => {
    await compiled(LION, { ...namesWith("Leo"), Unused: "class Unused {}" });
    const borrowing = `public class Lion extends Critter { ${name} borrowed; }`;
    expect(await compiled(borrowing)).toContain("cannot find symbol");
  });

  it("does not keep their stand-in for a class of the JDK", async () => {
    const lion = "public class Lion extends Critter { int most = Math.max(1, 2); }";
    const usual = await compiled(lion);
    const own = await compiled(lion, {
      Math: "class Math { static int max(int a, int b) { return a; } }",
    });
    expect([usual, own].map((classes) => classes.includes("java/lang/Math"))).toEqual([
      true,
      false,
    ]);
    expect(await compiled(lion)).toBe(usual);
  });

  it("does not know a package that they declared", async () => {
    await compiled("\\u0070ackage den; public class Lion {}");
    expect(await compiled("public class Lion extends Critter { den.Lion mate; }")).toContain(
      "package den does not exist",
    );
  });
});

it("builds the host without a source that imports a part of javac which this JDK lacks", async () => {
  const sources = folderWith({
    "Plain.java": "class Plain {}",
    "Prying.java": "import com.sun.tools.javac.api.Gone; class Prying {}",
  });
  const classes = await cachedClasses(await findJdk(), [sources]);
  expect(filesUnder(classes, ".class")).toEqual(["Plain.class"]);
});
