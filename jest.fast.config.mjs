import { mainProject, settings } from "./jest.config.mjs";

const LEFT_OUT = [
  // Nearly every test in these starts a process, so loading them is wasted.
  "/(cli|package|released|scaffold|hosts/java|hosts/script|remote|drivers|jest|simulation/live)/",
  "/(fixtures|models|marks|surprising|diagnoses|best-free-class|commands|watch/session)\\.spec",
  "/hosts/(compile-errors|hostile-class|process/pool|valid-code)\\.spec",
  "/(messy-class|java-repair|validate-model|game-plans/hints)\\.spec",
  "/recording/(loaded-class|long-lives|scenarios)\\.spec",
  "/buggles/(assignment|contract|courses|feedback)\\.spec",
  "/critters/(checks/feedback|model-check/(java|scripts))\\.spec",
  // These try thousands of generated inputs, or very large ones.
  "/(mangled|property|invariants|conformance|extra-word|game-plans/parse|intake/(limits|archives))\\.spec",
];

export default {
  ...settings,
  ...mainProject,
  displayName: "fast",
  testEnvironment: "<rootDir>/spec/support/no-processes.cjs",
  testPathIgnorePatterns: LEFT_OUT.map((pattern) => `<rootDir>/spec(/.*)?${pattern}`),
};
