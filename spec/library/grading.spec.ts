import { grade } from "../../src/library/grading";

it("rejects, and does not throw, for an assignment that cannot be loaded", async () => {
  const grading = grade("class", { assignment: "no-such-assignment" });
  await expect(grading).rejects.toThrow(/no-such-assignment/);
});
