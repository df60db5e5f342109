import { classNotes } from "../../src/grading/class-notes";
import { classOf, publishWith, reportsFolder, student } from "../reports/made-up";

const STRAY = { edition: "infect-count", otherEdition: "threat" };

describe("an update", () => {
  it("keeps the class's edition warning while it holds, and rewrites it when it changes", async () => {
    const { publish } = reportsFolder();
    const all = [student("a", {}, STRAY), student("b", {}, STRAY), student("c")];
    await publish({ ...classOf(...all), notes: ["Read as a download.", ...classNotes(all)] });
    const notesAfter = async (id: string, more = {}) =>
      (await publish(classOf(student(id, {}, more)), { update: true })).result.notes?.join(" ");
    expect(await notesAfter("c")).toMatch(
      /^Read as a download. Check the edition. 2 students.*a and b/,
    );
    expect(await notesAfter("c", STRAY)).toMatch(
      /^Read as a download. Check the edition. 3 students/,
    );
    await notesAfter("a");
    expect(await notesAfter("b")).toBe("Read as a download.");
  });

  it("says in one line that a student who had a 0 has handed in", async () => {
    const files = { students: "student\na\nb" };
    const { publish } = await publishWith(classOf(student("a")), files, { missing: "zero" });
    const { text } = await publish(classOf(student("b")), { update: true });
    expect(text).toContain("b: 0/20 → 20/20\n    work was handed in\n");
  });
});
