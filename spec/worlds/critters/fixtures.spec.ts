import { Grader } from "../../../src/grading/grader";
import { assignmentOf } from "../../../src/library/grading";
import { fixturesOf, listsOf, verdictsOn } from "../../support/fixtures";
import { sampleOf } from "../../support/sample";

describe.each(["critters-2009", "critters-giant", "critters-animal-kingdom"])(
  "%s",
  (assignment) => {
    const graders = new Map<string | undefined, Grader>();
    /** For each failed check, whether it points at a line of the fault. */
    const pointed: boolean[] = [];
    afterAll(() => Promise.all([...graders.values()].map((grader) => grader.close())));

    it.each(sampleOf(fixturesOf(assignment), assignment === "critters-2009" ? 2 : 3))(
      "gives $kind/$name the verdicts that it lists",
      async (fixture) => {
        const { edition, diagnosis } = fixture;
        if (!graders.has(edition))
          graders.set(edition, new Grader(assignmentOf({ assignment, edition })));
        const { lists, own } = await verdictsOn(graders.get(edition), fixture);
        expect(lists).toEqual(listsOf(fixture));
        if (diagnosis) expect(own.map((check) => check.diagnosis)).toContain(diagnosis);
        for (const { status, at } of own)
          if (status === "failed") pointed.push(fixture.lines.includes(`${at?.file}:${at?.line}`));
      },
    );

    it("points at a line of the fault in nine failures of ten", () => {
      expect(pointed.filter(Boolean).length).toBeGreaterThanOrEqual(0.9 * pointed.length);
    });
  },
);
