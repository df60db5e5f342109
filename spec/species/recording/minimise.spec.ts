import { minimised } from "../../../src/species/recording/minimise";

/** One input leads along a chain of states, whose last is not explored. */
function chain(length: number, textAt: (age: number) => string, next = (age: number) => age + 1) {
  const to = (age: number) => [
    { mask: 0, input: 0, transitions: [{ answer: 0, next: age + 1, chance: 1 }] },
  ];
  const ages = [...Array(length).keys()];
  const reached = Math.max(...ages.map(next)) + 1;
  return {
    nodes: [to(0), ...ages.map((age) => to(next(age)))],
    looks: [[null, null], ...Array.from({ length: reached }, (_, age) => [0, textAt(age)])] as [
      number,
      string,
    ][],
  };
}

it("merges the states of a closed machine that behave alike", () => {
  const small = minimised(
    chain(
      12,
      (age) => `${age % 3}`,
      (age) => (age + 1) % 12,
    ),
  );
  expect([small.nodes.length - 1, small.depth]).toEqual([3, Infinity]);
});

it("folds a growing counter into its pattern, and says how far that was seen", () => {
  const small = minimised(chain(100, (age) => `${Math.floor(age / 3) % 2}`));
  expect(small.looks.slice(1).map(([, text]) => text)).toEqual(["0", "0", "0", "1", "1", "1"]);
  expect(small.depth).toBeGreaterThan(90);
  expect(small.depth).toBeLessThan(100);
});

it("keeps a late change", () => {
  expect(minimised(chain(300, (age) => (age < 80 ? "young" : "old"))).nodes.length - 1).toBe(81);
});

it("finds no pattern in a count that is shown", () => {
  expect(minimised(chain(100, String))).toBeUndefined();
});
