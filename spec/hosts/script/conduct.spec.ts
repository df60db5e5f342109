import { describeConduct } from "../conduct";

describe("the script host", () => {
  describeConduct(
    "typescript",
    (all) => `static { for (const one of [${all}]) console.log(one); }`,
    [
      "Math.random()",
      "Date.now()",
      "new Date().getTime()",
      "new (new Date().constructor)().getTime()",
      "Date()",
      "performance.now()",
    ],
  );
});
