/** Bad input from the person running the grader. Its message is shown as it is, with exit code 2. */
export class UsageError extends Error {
  override name = "UsageError";
}
