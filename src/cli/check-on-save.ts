import { Grader } from "../grading/grader";
import type { Result } from "../grading/result";
import { readSubmission } from "../intake/single";
import { assignmentOf, type CheckOptions } from "../library/grading";
import { onSave } from "../library/saves";
import { oneLine, plainText } from "../reports/plain-text";
import { EXIT } from "./exit-code";

/** Checks now and after each save, with hosts that stay warm, until it is interrupted. */
export async function checkOnSave(
  path: string,
  options: CheckOptions & { readonly json?: boolean },
  report: (result: Result) => Promise<void>,
): Promise<void> {
  let grader = new Grader(assignmentOf(options), options);
  const state = { saved: false, stopped: false, wake: (): void => undefined };
  const on = (event: "saved" | "stopped") => (): void => {
    state[event] = true;
    state.wake();
  };
  const saves = onSave(path, on("saved"));
  process.once("SIGINT", on("stopped")).once("SIGTERM", on("stopped"));

  const checkOnce = async (): Promise<void> => {
    const assignment = assignmentOf(options);
    if (assignment.digest !== grader.assignment.digest) {
      await grader.close();
      grader = new Grader(assignment, options);
    }
    const submission = await readSubmission(path, grader.assignment.task);
    const result = await grader.grade({ ...submission, read: () => Promise.resolve(submission) });
    // Ctrl-C reaches the hosts too, and what they then report is not about the student's code.
    if (state.stopped) return;
    if (!options.json) console.clear();
    await report(grader.resultOf([result]));
  };

  try {
    // A mistyped path ends it at once. Later on, the next save may mend what is wrong.
    await checkOnce();
    while (!state.stopped) {
      if (!state.saved) {
        process.stderr.write(`\nWatching ${oneLine(path)} for saves. Press Ctrl-C to stop.\n\n`);
        await new Promise<void>((resolve) => (state.wake = resolve));
        if (state.stopped) break;
      }
      state.saved = false;
      await checkOnce().catch((error: Error) => {
        process.stderr.write(`error: ${plainText(error.message)}\n`);
      });
    }
    process.exitCode = EXIT.done;
  } finally {
    saves.close();
    await grader.close();
  }
}
