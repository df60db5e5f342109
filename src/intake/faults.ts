/** A file's own fault. The message completes a sentence whose subject is the file. */
export class BadFile extends Error {
  override name = "BadFile";
}

/** A whole submission is refused. The message completes "The submission ...". */
export class OverLimit extends Error {
  override name = "OverLimit";
}

/** Only the operating system's errors name a system call, and they are never a student's fault. */
export function isMachineFailure(error: unknown): error is NodeJS.ErrnoException {
  return typeof error === "object" && error !== null && "syscall" in error;
}
