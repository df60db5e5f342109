import { type Files, template } from "./files";

/**
 * What `npm install && npm test` needs, besides the packed grader. The tests have a tsconfig.json of
 * their own, so that the student's classes compile before Jest is installed.
 */
export function typeScriptProject(): Files {
  return {
    "package.json": template("typescript/package.json.txt"),
    "jest.config.json": template("typescript/jest.config.json.txt"),
    "tests/tsconfig.json": template("typescript/tests-tsconfig.json.txt"),
  };
}
