import { hostileClass } from "../../bench/hostile-class";

it("grades a class as if those in it who misbehave were not there", async () => {
  expect(await hostileClass(7)).toMatchObject({
    graded: 7,
    misbehaving: 2,
    wrong: [],
    traces: [],
  });
});
