import { mainProject, settings } from "./jest.config.mjs";

const LEFT_OUT = [
  // Nearly every test in these starts a process, so loading them is wasted.
  "/(cli|package|released|scaffold|hosts/java|hosts/script|remote|drivers)/",
  // These try thousands of generated inputs, or very large ones.
  "/(mangled|property|invariants|intake/limits)\\.spec",
];

export default {
  ...settings,
  ...mainProject,
  displayName: "fast",
  testEnvironment: "<rootDir>/spec/support/no-processes.cjs",
  testPathIgnorePatterns: LEFT_OUT.map((pattern) => `<rootDir>/spec(/.*)?${pattern}`),
};
