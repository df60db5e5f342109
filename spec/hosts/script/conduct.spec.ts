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
