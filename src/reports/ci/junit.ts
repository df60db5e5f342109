import { create } from "xmlbuilder2";
import type { Result } from "../../grading/result";
import { shownStatus } from "../marks";
import { oneLine } from "../plain-text";
import { detailOf, overviewOf, pointsInWords } from "./check-text";
import type { Locate } from "./locate";

const ELEMENTS = { failed: "failure", blocked: "failure", error: "error", review: "skipped" };

/** xmlbuilder2 leaves alone whatever looks like an entity, so `&lt;` in code would change. */
function literal(text: string): string {
  return text.replaceAll("&", "&amp;");
}

/** A suite for each submission and a case for each check. */
export function junitXml({ assignment, submissions }: Result, locate: Locate): string {
  const root = create({ version: "1.0", encoding: "UTF-8", invalidCharReplacement: "\uFFFD" }).ele(
    "testsuites",
    { name: literal(oneLine(assignment)) },
  );
  for (const submission of submissions) {
    const { id, checks } = submission;
    const name = literal(oneLine(id));
    const count = (...statuses: string[]): number =>
      checks.filter((check) => statuses.includes(shownStatus(check))).length;
    const suite = root.ele("testsuite", {
      name,
      tests: checks.length,
      failures: count("failed", "blocked"),
      errors: count("error"),
      skipped: count("review"),
    });
    for (const check of checks) {
      const file = check.at && locate(submission, check.at.file);
      // GitLab shows the class name as the suite, and counts only the first case of a name in it.
      const testCase = suite.ele("testcase", {
        classname: name,
        name: literal(oneLine(check.id)),
        ...(file && { file: literal(oneLine(file)) }),
      });
      const status = shownStatus(check);
      if (status !== "passed" && status !== "marked") {
        const message = literal(oneLine(check.message?.split("\n")[0] ?? check.status));
        testCase.ele(ELEMENTS[status], { message }).txt(literal(detailOf(check)));
      }
      testCase.ele("system-out").txt(`Points: ${pointsInWords(check)}`);
    }
    suite.ele("system-out").txt(literal(overviewOf(submission)));
  }
  return `${root.end({ prettyPrint: true })}\n`;
}
