import { graded } from "./graded-work";
import { giant, lion } from "./made-critters";

describe("the line of a failure", () => {
  it.each([
    ["Giant.java", "moves", 13],
    ["Lion.java", "color", 10],
  ])("in %s is the statement that holds the fault", async (file, aspect, line) => {
    const { checks } = await graded(`feedback/line-is-method-header/${file}`);
    expect(checks[aspect].at).toMatchObject({ file, line });
  });
});

describe("a diagnosis", () => {
  it.each([
    [
      "no-diagnosis-for-wrong-words/misspelt/Giant.java",
      "text",
      "misspelt",
      '"fou" in place of "foe"',
    ],
    [
      "no-diagnosis-for-wrong-words/swapped/Giant.java",
      "text",
      "values-out-of-order",
      '"fie" and "foe"',
    ],
    ["no-diagnosis-for-wrong-words/skipped/Giant.java", "text", "value-missing", 'skips "foe"'],
    ["early-diagnosis-for-one-change/Lion.java", "color", "changes-once", "only once in its life"],
    [
      "rule-order-names-wrong-rule/Lion.java",
      "moves",
      "rule-order",
      "its own kind is in front before it asks what to do when a wall is on its right",
    ],
    ["backslash-shown-doubled/Bear.java", "text", "pattern-starts-late", 'returned "\\" before'],
  ])("of %s says what is wrong with its %s", async (file, aspect, diagnosis, words) => {
    expect((await graded(`feedback/${file}`)).checks[aspect]).toMatchObject({
      diagnosis,
      message: expect.stringContaining(words),
    });
  });

  it.each([
    ["color lasts 5 moves, and should last 3", lion("java", { every: 5 }), "color"],
    ["color lasts 1 move, and should last 3", lion("java", { every: 1 }), "color"],
    ["color lasts too long", lion("java", { every: 6 }), "color"],
    ["text lasts 3 moves, and should last 6", giant("java", { every: 3 }), "text"],
    ["text lasts 12 moves, and should last 6", giant("ts", { every: 12 }), "text"],
    ["text never changes", giant("java", { values: ["fum"] }), "text"],
    ["at birth, Color.RED", lion("java", { first: "RED" }), "color"],
  ])("can say: %s", async (words, files, aspect) => {
    expect((await graded(files)).checks[aspect].message).toContain(words);
  });

  it.each([
    ["giant-first-word-lasts-seven", '"fee" lasts 7 moves from birth'],
    ["giant-drifts-on-second-lap", '"fee" lasts 7 moves from move 24'],
  ])("of %s names the word that lasts too long", async (name, words) => {
    expect(
      (await graded(`critters-giant/faulty/${name}/Giant.java`)).checks.text.message,
    ).toContain(words);
  });
});
