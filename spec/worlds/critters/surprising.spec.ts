import { readdirSync } from "node:fs";
import path from "node:path";
import { grade } from "../../../src/library/grading";
import { ownLists, ROOT } from "../../support/fixtures";
import { sampleOf } from "../../support/sample";

it.each(sampleOf(["critters-2009", "critters-giant", "critters-animal-kingdom"], 3))(
  "passes a class of unusual but correct critters for %s",
  async (assignment) => {
    const folder = path.join(ROOT, "fixtures/surprising", assignment);
    const { submissions } = await grade(folder, { assignment });
    const verdicts = submissions.map(({ id, checks }) => {
      // The folder's other files are helpers, which have no checks.
      const own = readdirSync(path.join(folder, id)).flatMap(
        (file) => ownLists(checks, path.parse(file).name).own,
      );
      const unpassed = own.filter(({ status }) => status !== "passed");
      return { id, graded: own.length > 0, unpassed };
    });
    expect(verdicts).toHaveLength(20);
    expect(verdicts).toEqual(verdicts.map(({ id }) => ({ id, graded: true, unpassed: [] })));
  },
  180_000,
);
