import { readFile, realpath } from "node:fs/promises";
import path from "node:path";
import { withItemPoints } from "../assignment/rubric-edit";
import { saveEdits } from "../gradebook/marks-file";
import { writeReports } from "../reports/folder";
import { manifestIn } from "../reports/store/manifest";
import { editsOf, pointsTyped } from "../review/changes";
import { classView } from "../review/class-view";
import {
  type Action,
  type Change,
  type ClassView,
  type PageReply,
  requestSchema,
} from "../review/protocol";
import { studentView } from "../review/student-view";
import { UsageError } from "../usage-error";
import { republish } from "./publishing";
import type { FolderState, ReviewFolder } from "./review-folder";

interface Undo {
  /** Whose marks it changes, if they are one student's. */
  readonly student?: string;
  run(): Promise<unknown>;
}

/** Answers the marking page. The caller asks one thing at a time. */
export class ReviewSession {
  private readonly undos: Undo[] = [];
  private readonly classViews = new WeakMap<FolderState, ClassView>();

  constructor(
    private readonly out: string,
    private readonly folder: ReviewFolder,
    private readonly about: Pick<PageReply, "section" | "hasWorld">,
  ) {}

  /** It answers only after a change is on the disk. */
  async answer(request: unknown): Promise<PageReply> {
    const { data, error } = requestSchema.safeParse(request);
    if (error) throw new UsageError(error.issues[0].message);
    const { show = data.show, printed } = data.action ? await this.perform(data.action) : {};
    const state = await this.folder.current();
    const view = this.classViews.get(state) ?? classView(state);
    this.classViews.set(state, view);
    const work = show === undefined ? undefined : state.works.get(show);
    return {
      marker: state.marker,
      ...this.about,
      canUndo: this.undos.length > 0,
      class: view,
      student: work && (await studentView(state, work)),
      printed,
    };
  }

  /** Writes the reports with the marks as they are now, and gives what to print. */
  async publish(): Promise<string> {
    // The first release kept no flags, and the reports could lose their roster or their overrides.
    if (!manifestIn(this.out)?.settings) {
      throw new UsageError("Run grade again to put the marks into the reports.");
    }
    const { own } = (await this.folder.current()).graded;
    return (await republish({ out: this.out }, { rubric: own.rubric })).text;
  }

  private async perform(action: Action): Promise<{ show?: string; printed?: string }> {
    switch (action.kind) {
      case "publish":
        return { printed: await this.publish() };
      case "undo":
        await this.undos.at(-1)?.run();
        return { show: this.undos.pop()?.student };
      case "item": {
        const before = await this.setItemPoints(action.check, action.item, action.points);
        this.undos.push({ run: () => this.setItemPoints(action.check, action.item, `${before}`) });
        return {};
      }
      default:
        await this.save(action);
        return {};
    }
  }

  private async save(change: Change): Promise<void> {
    const state = await this.folder.current();
    const edits = await editsOf(state, change);
    if (edits.size === 0) return;
    const reverse = await saveEdits(this.out, state, edits);
    const { student } = change.kind === "set" ? change.students[0] : change;
    this.undos.push({ student, run: () => saveEdits(this.out, state, reverse) });
  }

  /** Changes the assignment file, which is the rubric's one source. It gives the earlier points. */
  private async setItemPoints(check: string, id: string, typed: string): Promise<number> {
    const { assignment } = (await this.folder.current()).graded;
    const item = assignment?.rubric?.[check]?.find((one) => one.id === id);
    if (!assignment || !item) {
      throw new UsageError(
        `The points of ${id} are in the assignment file, which cannot be used here.`,
      );
    }
    const worth = assignment.checks.find((one) => one.id === check)?.points ?? 0;
    const points = pointsTyped(typed, -worth, worth);
    const file = await realpath(assignment.file);
    const text = withItemPoints(await readFile(file), check, id, points);
    await writeReports(path.dirname(file), { [path.basename(file)]: text });
    return item.points;
  }
}
