import { existsSync } from "node:fs";
import { userInfo } from "node:os";
import path from "node:path";
import pLimit from "p-limit";
import { keyOf } from "../gradebook/sheet";
import { RESULTS } from "../reports/stored-result";
import { PAGE } from "../review/protocol";
import { UsageError } from "../usage-error";
import { Viewer } from "../viewer/server";
import { quote, someOf } from "../wording";
import { inFolder } from "./publishing";
import { type FolderState, ReviewFolder } from "./review-folder";
import { ReviewSession } from "./review-session";
import { reviewWorld } from "./review-world";

const LOOK_MS = 1000;

export interface ReviewOptions {
  /** Who marks. By default, the name of the user's account. */
  readonly as?: string;
  readonly section?: string;
  /** By default, the one that the reports were graded with. */
  readonly assignment?: string;
  /** If it is absent or busy, any free port is used. */
  readonly port?: number;
}

export interface Reviewing {
  readonly url: string;
  readonly port: number;
  readonly marker: string;
  /** The marker's own file. */
  readonly file: string;
  /** Ends the server. If the reports lack some marks, it writes them, and gives what to print. */
  close(): Promise<string>;
}

function sectionIn({ works }: FolderState, wanted?: string): string | undefined {
  if (wanted === undefined) return undefined;
  const all = [
    ...new Set([...works.values()].flatMap(({ result }) => result.section ?? [])),
  ].sort();
  const found = all.includes(wanted) ? [wanted] : all.filter((one) => keyOf(one) === keyOf(wanted));
  if (found.length === 1) return found[0];
  const advice =
    all.length > 0
      ? `The sections are ${someOf(all.map(quote), 30)}.`
      : "The reports have no sections. Grade with --roster or --students.";
  throw new UsageError(`There is no section ${quote(wanted)}. ${advice}`);
}

/** Serves the marking page for a reports folder, to this machine only. */
export async function review(out: string, options: ReviewOptions = {}): Promise<Reviewing> {
  const marker = (options.as ?? userInfo().username).trim();
  if (marker === "") throw new UsageError("Say who marks, as in --as ana.");
  if (!existsSync(path.join(out, RESULTS))) {
    throw new UsageError(
      `There is no ${RESULTS} in ${out}. Run grade first, or name its reports folder.`,
    );
  }
  const folder = new ReviewFolder(out, marker, options.assignment);
  let announced = await inFolder(out, () => folder.current());
  const section = sectionIn(announced, options.section);
  const inTurn = pLimit(1);
  const current = (): Promise<FolderState> => inTurn(() => folder.current());
  const { assignment, own } = announced.graded;
  const world = assignment && (await reviewWorld(assignment, own.seed, current));
  const session = new ReviewSession(out, folder, { section, hasWorld: world !== undefined });
  const viewer = new Viewer(
    {
      page: PAGE,
      title: `${own.assignment}: marking`,
      answer: (request) => inTurn(() => session.answer(request)),
    },
    world,
  );
  const address = await viewer.listen(options.port ?? 0);
  // Another marker's file may arrive, or `grade` may run. The page shows any error when it asks.
  const timer = setInterval(() => {
    current().then(
      (state) => {
        if (state !== announced) viewer.announceSave();
        announced = state;
      },
      () => {},
    );
  }, LOOK_MS);
  return {
    ...address,
    marker,
    file: announced.ownFile,
    async close() {
      clearInterval(timer);
      await Promise.all([viewer.close(), world?.close()]);
      return inTurn(async () => ((await folder.current()).behind ? session.publish() : ""));
    },
  };
}
