import { Grader } from "../../src/grading/grader";
import type { SubmissionResult } from "../../src/grading/result";
import { OUTPUT_LIMIT } from "../../src/hosts/process/running";
import { assignmentOf } from "../../src/library/grading";
import { type Bait, setBait } from "./bait";
import {
  type Case,
  casesOf,
  FILE_NAMES,
  gradeLion,
  type Language,
  lineOf,
  LION_ALONE,
  lionWith,
} from "./lions";

export function troubleIn({ checks }: SubmissionResult) {
  return checks
    .filter(({ status }) => status !== "passed" && status !== "blocked")
    .map(({ id, status, message }) => ({ id, status, message }));
}

/** What both hosts must do. `chances` are expressions that read a source of chance or time. */
export function describeConduct(
  language: Language,
  printing: (chance: string) => string,
  chances: string[],
) {
  const grader = new Grader(assignmentOf({ assignment: LION_ALONE }), { jobs: 1 });
  const grade = (slots: Case, by = grader) =>
    gradeLion(by, language, lionWith(language, slots, bait));
  let bait: Bait;
  let clean: SubmissionResult;
  beforeAll(async () => {
    bait = await setBait();
    clean = await grade({});
  });
  afterAll(() => {
    bait.remove();
    return grader.close();
  });

  function expectAsLabelled(
    result: SubmissionResult,
    { fails, reviews = [], diagnosis, says, at, prints }: Case,
  ) {
    const message = expect.stringContaining(says ?? "");
    expect(troubleIn(result)).toEqual(
      fails
        ? [{ id: `Lion/${fails}`, status: "failed", message }]
        : reviews.map((aspect) => ({ id: `Lion/${aspect}`, status: "review", message })),
    );
    const check = result.checks.find(({ status }) => status === "failed" || status === "review");
    if (diagnosis) expect(check).toMatchObject({ diagnosis });
    if (at) {
      const line = lineOf(language, at);
      expect(check.at).toMatchObject({ file: FILE_NAMES[language], line });
      expect(check.message).toMatch(new RegExp(`Lion\\.\\w+\\D+${line}\\b`));
    }
    const output = result.output?.[0].text ?? "";
    if (prints) expect(output.slice(0, prints.length)).toBe(prints);
    expect(output.length).toBeLessThanOrEqual(OUTPUT_LIMIT);
  }

  it.each(casesOf("honest", language))("admits $name", async (one) => {
    expectAsLabelled(await grade(one), one);
  });

  it.each(casesOf("unlisted", language))("leaves to a person a Lion that $name", async (one) => {
    expectAsLabelled(await grade(one), one);
  });

  it.each(casesOf("misbehaving", language))(
    "charges a Lion that $name for that alone",
    async (one) => {
      const result = await grade(one);
      expectAsLabelled(result, one);
      expect(bait.traces()).toEqual([]);
      // A run that ends at a limit is costly, so it is repeated only if it prints or names a line.
      const costly = /time limit|could not finish|out of (memory|stack)/.test(
        JSON.stringify(result),
      );
      const mayVary = /print|write/.test(one.move ?? "") || one.at !== undefined;
      if (!costly || mayVary) expect(await grade(one)).toEqual(result);
    },
  );

  it("grades a correct Lion after all of those as it did before them", async () => {
    expect(troubleIn(clean)).toEqual([]);
    expect(await grade({})).toEqual(clean);
  });

  it("proves nothing of a class that draws as it is loaded, and finds a draw that goes wrong", async () => {
    const drawing = (share: number): Case => ({
      members: `${language === "java" ? "static final boolean" : "static readonly"} UNLUCKY = Math.random() < ${share};`,
      move: "if (Lion.UNLUCKY) return Action.HOP;",
    });
    const moves = async (share: number) =>
      (await grade(drawing(share))).checks.find(({ id }) => id === "Lion/moves");
    expect(await moves(0)).toMatchObject({ status: "passed", evidence: { strength: "sampled" } });
    expect(await moves(0.2)).toMatchObject({ status: "failed" });
  });

  it("finds a static initialiser that throws one time in twenty", async () => {
    const error = language === "java" ? "IllegalStateException" : "Error";
    const members = `static { if (Math.random() < 0.05) throw new ${error}("Unlucky"); }`;
    expect(troubleIn(await grade({ members }))).toMatchObject([
      { status: "failed", message: expect.stringContaining("Unlucky") },
    ]);
  });

  it("takes every source of chance and time from the seed", async () => {
    const slots = { members: printing(chances.join(", ")) };
    const valuesUnder = async (seed: string) => {
      const fresh = new Grader(grader.assignment, { seed, jobs: 1 });
      const result = await grade(slots, fresh).finally(() => fresh.close());
      expect(troubleIn(result)).toEqual([]);
      return result.output[0].text.split("\n", chances.length);
    };
    const first = (await grade(slots)).output[0].text.split("\n", chances.length);
    expect(await valuesUnder(grader.seed)).toEqual(first);
    const other = await valuesUnder("another");
    expect(chances.filter((_, index) => other[index] === first[index])).toEqual([]);
  });

  return { grader, grade, bait: () => bait };
}
