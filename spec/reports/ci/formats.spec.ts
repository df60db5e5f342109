import { create } from "xmlbuilder2";
import type { CheckResult } from "../../../src/grading/result";
import { resultOf } from "../../../src/grading/scoring";
import { autolabLine } from "../../../src/reports/ci/autolab";
import { classroom50Json } from "../../../src/reports/ci/classroom50";
import { githubAnnotations, githubSummary } from "../../../src/reports/ci/github";
import { gradescopeJson } from "../../../src/reports/ci/gradescope";
import { junitXml } from "../../../src/reports/ci/junit";
import { prairieLearnJson } from "../../../src/reports/ci/prairielearn";

const HOSTILE = "<b>&lt; 100% ]]> \u001b[2J\n::error::x\n``` ##[error]y \uffff";
const ENV = {
  CLASSROOM: "c",
  ASSIGNMENT: "a",
  SUBMISSION_TAG: "t",
  COMMIT_URL: "u",
  RELEASE_URL: "r",
};

function check(id: string, status: CheckResult["status"], more = {}): CheckResult {
  return { id, status, score: status === "passed" ? 1.25 : 0, maxScore: 1.25, ...more };
}
const graded = (...checks: CheckResult[]) => resultOf({ id: "<i>|me" }, checks, []);
const alone = (submission: ReturnType<typeof graded>) => ({
  schemaVersion: 1 as const,
  assignment: "a",
  seed: "s",
  submissions: [submission],
});
const locate = (_: unknown, file: string) => `a,b/${file}`;

const mixed = graded(
  check("Bear/color", "passed"),
  check("Lion/moves", "failed", { message: HOSTILE, at: { file: "Lion.java", line: 7 } }),
  check("Husky/creativity", "review", { message: "Is it clever?" }),
);
const broken = graded(check("Bear/color", "error", { message: "No JDK" }));
const many = graded(
  ...Array.from({ length: 200 }, (_, n) =>
    check(`P/${n}`, "failed", { message: "€".repeat(9000) }),
  ),
);

it("writes JUnit XML in which a student's text is still text", () => {
  const root = create(junitXml(alone(mixed), locate)).root();
  const named = (name: string) =>
    root
      .filter(({ node }) => node.nodeName === name, false, true)
      .map(({ node }) => node as Element);
  expect(named("testcase").map((one) => one.getAttribute("file"))).toEqual([
    null,
    "a,b/Lion.java",
    null,
  ]);
  expect([named("failure").length, named("skipped").length, named("b").length]).toEqual([1, 1, 0]);
  expect(junitXml(alone(mixed), locate)).toContain("&lt;b&gt;&amp;lt; 100% ]]&gt; \\u001b[2J");
  expect(junitXml(alone(mixed), locate)).not.toContain("\uffff");
});

it("gives GitHub one escaped command a line", () => {
  const lines = githubAnnotations(alone(mixed), locate).trimEnd().split("\n");
  expect(lines).toHaveLength(2);
  expect(lines[0]).toMatch(
    /^::error file=a%2Cb\/Lion.java,line=7,title=[^:]+::<b>&lt; 100%25 .*%0A/,
  );
  expect(lines[0]).not.toContain("##[");
  expect(lines[1]).toMatch(/^::notice .*pending review/);
});

it("keeps a student's text out of the summary's Markdown", () => {
  const summary = githubSummary(alone(mixed));
  expect(summary).toContain("\\<i\\>\\|me");
  expect(summary).toContain("````text\n<b>");
});

it("keeps within each platform's limits", () => {
  const lines = githubAnnotations(alone(many), locate).trimEnd().split("\n");
  expect(lines.map((line) => line.split("::")[2].length)).toEqual(Array(10).fill(4096));
  expect(Buffer.byteLength(githubSummary(alone(many)))).toBeLessThan(2 ** 20);
  expect(Buffer.byteLength(prairieLearnJson(many))).toBeLessThan(2 ** 20);
});

it("gives Gradescope plain text, and names what is pending", () => {
  const { score, output, output_format, tests } = JSON.parse(gradescopeJson(mixed) as string);
  expect([score, output_format, tests[1].output_format]).toEqual([1.25, "text", "text"]);
  expect(output).toContain("1.25 pending review");
  expect(tests[2].name).toContain("pending review");
  expect([tests[2].status, tests[2].max_score]).toEqual([undefined, undefined]);
});

it.each(["review", "blocked"] as const)(
  "leaves a person's points to the platform's rubric: %s",
  (status) => {
    const result = graded(check("Husky/moves", "passed"), {
      ...check("Husky/creativity", status),
      manual: true,
    });
    expect(JSON.parse(gradescopeJson(result) as string)).toMatchObject({
      score: 1.25,
      output: "Score: 1.25/1.25\nThe course staff give up to 1.25 more points by hand.",
      tests: [{ name: "Husky/moves" }],
    });
    expect(autolabLine(result)).toBe('{"scores":{"Husky":1.25}}\n');
  },
);

it("gives PrairieLearn a share of 1, and no score for unreadable work", () => {
  expect(JSON.parse(prairieLearnJson(mixed))).toMatchObject({
    score: 1 / 3,
    message: expect.stringContaining("pending"),
    tests: [{ points: 1.25, max_points: 1.25 }, { points: 0 }, { points: 0 }],
  });
  const unread = graded(
    check("Bear/color", "review", { message: "A PDF", diagnosis: "unreadable" }),
  );
  expect(JSON.parse(prairieLearnJson(unread)).gradable).toBe(false);
});

it("gives Autolab a score for each settled part, with no colon in a name", () => {
  expect(autolabLine(mixed)).toBe('{"scores":{"Bear":1.25,"Lion":0,"Husky":null}}\n');
  expect(autolabLine(graded(check("Part 1: A/x", "passed")))).not.toMatch(/\w:/);
});

it("gives Classroom 50 whole numbers and only the keys that it knows", () => {
  const { tests, ...top } = JSON.parse(classroom50Json(mixed, ENV) as string);
  expect(top).toEqual({
    ...{ schema: "classroom50/result/v1", classroom: "c", assignment: "a", submission: "t" },
    ...{ commit: "u", release: "r", review: "u", score: 125, "max-score": 375 },
    datetime: expect.stringMatching(/T\d\d:\d\d:\d\dZ$/),
  });
  expect(tests[0]).toMatchObject({ "test-name": "Bear/color", passed: true, score: 125 });
});

it("never turns an error into a zero", () => {
  expect(gradescopeJson(broken)).toBeUndefined();
  expect(classroom50Json(broken, ENV)).toBeUndefined();
  expect(JSON.parse(prairieLearnJson(broken))).toEqual({
    gradable: false,
    format_errors: [expect.stringContaining("no grade"), "No JDK"],
  });
  expect(autolabLine(broken)).toBe('{"scores":{"Bear":null}}\n');
  expect(junitXml(alone(broken), locate)).toMatch(/failures="0" errors="1"/);
});
