import pLimit from "p-limit";
import type { Assignment } from "../grading/assignment";
import { languageOf } from "../intake/file-names";
import type { Submission } from "../intake/submission";
import { workOf } from "../review/marking";
import { UsageError } from "../usage-error";
import type { Site } from "../viewer/server";
import type { FolderState } from "./review-folder";
import { startWatching } from "./watch";

export interface ReviewWorld extends Site {
  close(): Promise<void>;
}

async function submissionOf(
  state: FolderState,
  id: string,
  documents = false,
): Promise<Submission> {
  const { result, free } = workOf(state, id);
  const sources = await state.sourcesOf(result);
  if (!sources) throw new UsageError("The reports do not have this student's sources.");
  const files = sources.flatMap((source) => {
    const language = languageOf(source.path);
    return language && !documents ? { ...source, language } : [];
  });
  return { id, files, ...(documents && { documents: sources }), notes: [], unread: [], free };
}

/** The assignment's own `watch` page, for the student whom the page's address names. */
export async function reviewWorld(
  assignment: Assignment,
  seed: string,
  current: () => Promise<FolderState>,
): Promise<ReviewWorld> {
  const { task, limits } = assignment;
  const { session, close } = await startWatching(task, { seed, limits });
  const inTurn = pLimit(1);
  // A session builds the code again whenever it is given another object.
  let last: { key: string; submission: Submission } | undefined;
  return {
    page: session.page,
    title: "critter-grader",
    answer: (request, query) =>
      inTurn(async () => {
        const [id, key] = [query.get("student") ?? "", query.toString()];
        if (last?.key !== key) {
          last = { key, submission: await submissionOf(await current(), id, task.documents) };
        }
        return session.answer(request, last.submission);
      }),
    close() {
      inTurn.clearQueue();
      return close();
    },
  };
}
