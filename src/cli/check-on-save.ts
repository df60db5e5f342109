import { Grader } from "../grading/grader";
import type { Result } from "../grading/result";
import { assignmentOf, type CheckOptions, checkWith } from "../library/grading";
import { onSave } from "../library/saves";
import { oneLine, plainText } from "../reports/plain-text";
import { EXIT } from "./exit-code";

/** How long to regrade while idle, discarding the results, so that the JVMs and V8 warm up. */
const WARM_UP_MS = 2000;

/** Checks now and after each save, with hosts that stay warm, until it is interrupted. */
export async function checkOnSave(
  path: string,
  options: CheckOptions & { readonly json?: boolean },
  report: (result: Result) => Promise<void>,
): Promise<void> {
  let grader = Grader.forOne(assignmentOf(options), options);
  let warmUpMs = WARM_UP_MS;
  let latestMs = 0;
  const state = { saved: false, stopped: false, wake: (): void => undefined };
  const on = (event: "saved" | "stopped") => (): void => {
    state[event] = true;
    state.wake();
  };
  const saves = onSave(path, on("saved"));
  process.once("SIGINT", on("stopped")).once("SIGTERM", on("stopped"));

  const gradeOnce = async (): Promise<Result> => {
    const assignment = assignmentOf(options);
    if (assignment.digest !== grader.assignment.digest) {
      await grader.close();
      grader = Grader.forOne(assignment, options);
      warmUpMs = WARM_UP_MS;
    }
    const started = performance.now();
    const result = await checkWith(grader, path);
    latestMs = performance.now() - started;
    return grader.resultOf([result]);
  };

  const checkOnce = async (): Promise<void> => {
    const result = await gradeOnce();
    // Ctrl-C reaches the hosts too, and what they then report is not about the student's code.
    if (state.stopped) return;
    if (!options.json) console.clear();
    await report(result);
  };

  const isIdle = (): boolean => !state.saved && !state.stopped;
  const untilSaved = async (): Promise<void> => {
    process.stderr.write(`\nWatching ${oneLine(path)} for saves. Press Ctrl-C to stop.\n\n`);
    // A save must wait for a warm-up grading to end, so slow code gets none.
    while (isIdle() && latestMs < warmUpMs) {
      await gradeOnce().catch(() => (warmUpMs = 0));
      warmUpMs -= latestMs;
    }
    if (isIdle()) await new Promise<void>((resolve) => (state.wake = resolve));
  };

  try {
    // A mistyped path ends it at once. Later on, the next save may fix what is wrong.
    await checkOnce();
    while (!state.stopped) {
      if (!state.saved) await untilSaved();
      if (state.stopped) break;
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
