import { isAhead, marginOf } from "../../src/contest/intervals";

describe("95% intervals", () => {
  it.each([
    [2, 12.706],
    [10, 2.262],
    [12, 2.201],
    [30, 2.045],
    [1000, 1.962],
  ])("of %i values use the t value of printed tables", (count, t) => {
    const values = Array.from({ length: count }, (_, index) => (index % 2 === 0 ? -1 : 1));
    expect(marginOf(values) * Math.sqrt(count - 1)).toBeCloseTo(t, 2);
  });

  it("tell apart a small lead that holds on every seed", () => {
    expect(isAhead([0.21, 0.52, 0.81, 0.42], [0.2, 0.5, 0.8, 0.4])).toBe(true);
  });

  it("do not tell apart a lead that comes from one seed, equals, or a single world", () => {
    expect(isAhead([0.9, 0.5, 0.7, 0.4], [0.2, 0.5, 0.8, 0.4])).toBe(false);
    expect(isAhead([0.5, 0.4], [0.5, 0.4])).toBe(false);
    expect(isAhead([1], [0])).toBe(false);
  });
});
