import { env } from "node:process";

// One folder a run, against its own specs: a plan that was made under a mutant of the engine would
// outlive that mutant.
const folder = env.FOLDER;

export default {
  mutate: [`src/${folder}/*.ts`],
  // Mocha loads the specs once and stops at the first failure. Jest does neither under Stryker.
  testRunner: "mocha",
  mochaOptions: {
    spec: [`spec/${folder}/*.spec.ts`],
    require: ["spec/support/jest-globals.cjs"],
    // Hosts and commands run from `dist`, which holds no mutant.
    ignore: ["**/{feedback,java,scripts,proved.property}.spec.ts"],
    grep: "^(?!simulate)",
  },
  // Given a tsconfig.json, Stryker wants a TypeScript beside itself.
  ignorePatterns: ["/tsconfig.json", "/dist", "/reports", "/fixtures/*", "!/fixtures/conformance"],
  disableTypeChecks: false,
  timeoutFactor: 5,
  timeoutMS: 10_000,
  reporters: ["progress", "html", "json"],
  tempDirName: "reports/mutants/sandbox",
  htmlReporter: { fileName: `reports/mutants/${folder}.html` },
  jsonReporter: { fileName: `reports/mutants/${folder}.json` },
};
