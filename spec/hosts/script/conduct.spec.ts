import { readSubmission } from "../../../src/intake/single";
import { folderWith } from "../../support/command";
import { describeConduct, troubleIn } from "../conduct";
import { gradeFiles, lionWith } from "../lions";

describe("the script host", () => {
  const { grader, grade } = describeConduct(
    "typescript",
    (all) => `static { for (const one of [${all}]) console.log(one); }`,
    [
      "Math.random()",
      "Date.now()",
      "new Date().getTime()",
      "new (new Date().constructor)().getTime()",
      "Date()",
      "performance.now()",
    ],
  );

  it("leaves a module that awaits at its top level to a person", async () => {
    const [compiles] = troubleIn(await grade({ after: "await Promise.resolve();" }));
    expect(compiles).toMatchObject({ status: "review", message: expect.stringContaining("await") });
  });

  describe("with .tsx files", () => {
    const slots = { imports: 'import { comb } from "./mane";', birth: "comb();" };
    const troubleWith = async (texts: Record<string, string>) => {
      const submission = await readSubmission(folderWith(texts));
      return troubleIn(await grader.grade({ id: "student", read: async () => submission }));
    };
    const importing = (mane: string) =>
      troubleWith({ "Lion.ts": lionWith("typescript", slots), "mane.tsx": mane });

    it("grades a species in one, and a species that imports one", async () => {
      expect(await troubleWith({ "Lion.tsx": lionWith("typescript") })).toEqual([]);
      expect(await importing("export const comb = <T,>(hair?: T) => hair;")).toEqual([]);
    });

    it("leaves JSX to a person, but only if a species imports it", async () => {
      const jsx = "export const comb = () => <b>mane</b>;";
      const [compiles] = await importing(jsx);
      expect(compiles).toMatchObject({ status: "review", message: expect.stringContaining("JSX") });
      expect(await troubleWith({ "Lion.ts": lionWith("typescript"), "app.tsx": jsx })).toEqual([]);
    });

    it("fails a syntax error in one", async () => {
      const [compiles] = await importing("export const comb = (;");
      expect(compiles).toMatchObject({ id: "Lion/compiles", status: "failed" });
    });
  });

  it.each(["Mane(1).ts", "Mane-0f8fad5b-d9cb-469f-a165-70867728950e.ts"])(
    "finds an imported file that was renamed to %s",
    async (renamed) => {
      const slots = { imports: 'import { comb } from "./Mane";', birth: "comb();" };
      const result = await gradeFiles(grader, "typescript", {
        "Lion.ts": lionWith("typescript", slots),
        [renamed]: "export function comb() {}",
      });
      expect(troubleIn(result)).toEqual([]);
    },
  );
});
