import { existsSync } from "node:fs";
import { dirname } from "node:path";
import pLimit from "p-limit";
import type { Assignment } from "../grading/assignment";
import { DEFAULT_SEED } from "../grading/grader";
import type { Task, WatchRun, WatchSession } from "../grading/world";
import { Hosts } from "../hosts/hosts";
import { isClutter } from "../intake/file-names";
import { readSubmission } from "../intake/single";
import { openGivenPath } from "../intake/storage/given-path";
import type { Submission } from "../intake/submission";
import { Viewer } from "../viewer/server";
import { WORLDS } from "../worlds/list";
import { assignmentOf, type AssignmentOptions } from "./grading";
import { otherAssignmentHint } from "./other-assignment";
import { onSave } from "./saves";

export interface WatchOptions extends AssignmentOptions {
  readonly seed?: string;
  /** If it is absent or busy, any free port is used. */
  readonly port?: number;
}

export interface Watching {
  readonly url: string;
  readonly port: number;
  /** Why the page shows another world than the work seems to be for. */
  readonly note?: string;
  /** Ends the server and its hosts. */
  close(): Promise<void>;
}

/** Returns nothing for an empty folder, where the standard animals can still be watched. */
async function workAt(path: string, documents?: boolean): Promise<Submission | undefined> {
  const item = await openGivenPath(path);
  const empty = item.kind === "folder" && (await item.list()).every(({ name }) => isClutter(name));
  return empty ? undefined : readSubmission(path, { documents });
}

async function claimedTask(path: string): Promise<Task | undefined> {
  for (const documents of [false, true]) {
    const submission = await workAt(path, documents);
    if (submission === undefined) return undefined;
    for (const world of WORLDS) {
      const task = await world.claim?.(submission);
      if (task) return task;
    }
  }
  return undefined;
}

/** A world's side of its page. `close` ends all its hosts. */
export async function startWatching(
  task: Task,
  settings: Pick<WatchRun, "seed" | "limits" | "hidden">,
): Promise<{ session: WatchSession; close: () => Promise<void> }> {
  const hosts = new Hosts(task.hostBindings, settings.limits);
  const all: { close(): Promise<void> }[] = [hosts];
  const close = async (): Promise<void> => void (await Promise.all(all.map((one) => one.close())));
  const run: WatchRun = {
    ...settings,
    hosts,
    thorough: false,
    closeAtEnd: (more) => all.push(more),
  };
  try {
    return { session: await task.watch(run), close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** The default assignment is a guess, unless the work is plainly critters. */
function noteOnDefault(
  path: string,
  { name }: Assignment,
  work: Submission | undefined,
): string | undefined {
  if (work === undefined) return undefined;
  if (work.files.some(({ text }) => text.includes("Critter"))) {
    const own = work.files.find((file) => file.path === work.only)?.text;
    if (own === undefined || /Critter|\bextends\b/.test(own)) return undefined;
  }
  return (
    `No critter, Buggle program or game plan was found in ${path}, so this shows the Critters of ${name}. ` +
    "If that is wrong, name your assignment with --assignment."
  );
}

/** Serves a page, to this machine only, that shows the submission at `path` in its world. */
export async function watch(path: string, options: WatchOptions = {}): Promise<Watching> {
  const assignment = assignmentOf(options);
  const named =
    options.assignment !== undefined || ["assignment.yaml", "assignment.yml"].some(existsSync);
  const claim = named ? undefined : await claimedTask(path);
  const task = claim ?? assignment.task;
  const first = await workAt(path, task.documents);
  const note = named
    ? first && (await otherAssignmentHint(path, first, assignment))
    : claim
      ? undefined
      : noteOnDefault(path, assignment, first);
  // After a save, the next request reads the files again, and gets any error from doing so.
  let current: Promise<Submission | undefined> | undefined = Promise.resolve(first);

  const open = assignment.checks.filter(({ hidden }) => !hidden).map(({ id }) => id);
  const { session, close: closeHosts } = await startWatching(task, {
    seed: options.seed ?? DEFAULT_SEED,
    limits: assignment.limits,
    hidden: task.checks.map(({ id }) => id).filter((id) => !claim && !open.includes(id)),
  });
  try {
    const inTurn = pLimit(1);
    const viewer = new Viewer({
      page: session.page,
      title: "critter-grader",
      answer: (request) =>
        inTurn(async () =>
          session.answer(request, await (current ??= workAt(path, task.documents))),
        ),
    });
    const address = await viewer.listen(options.port ?? 0);
    // One file is read with the sources beside it.
    const saves = onSave(first?.only === undefined ? path : dirname(path), () => {
      current = undefined;
      viewer.announceSave();
    });
    return {
      ...address,
      note,
      async close() {
        saves.close();
        inTurn.clearQueue();
        await viewer.close();
        await closeHosts();
      },
    };
  } catch (error) {
    await closeHosts();
    throw error;
  }
}
