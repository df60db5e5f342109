import { ask } from "../../viewer/client";
import type { Action, Listed, PageReply, PageRequest, Seen, StudentView } from "../protocol";
import { type Filter, filtered } from "./filter";

/** A line of the student's sources. `file` is an index. */
export interface Place {
  readonly file: number;
  readonly line: number;
}

const START: Place = { file: 0, line: 0 };

export function seenIn({ student, work }: Seen): Seen {
  return { student, work };
}

/** The page's state. Keys may come faster than answers, so each waits for the one before. */
export class Controller {
  reply?: PageReply;
  filter: Filter = { text: "", section: "", status: "", fault: "" };
  cursor = START;
  /** Whether a comment is being written at the cursor. */
  commenting = false;
  status = "";
  /** It stays until a change is saved, so that it is not missed. */
  error = "";
  printed = "";
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly redraw: () => void) {}

  get student(): StudentView | undefined {
    return this.reply?.student;
  }

  get shown(): Listed[] {
    return this.reply ? filtered(this.reply.class, this.filter) : [];
  }

  update(changes: Partial<Pick<Controller, "cursor" | "commenting" | "error" | "printed">>): void {
    Object.assign(this, changes);
    this.redraw();
  }

  inTurn(work: () => Promise<void> | void): void {
    this.queue = this.queue
      .then(work)
      .catch(({ message }: Error) => ([this.error, this.status] = [message, ""]))
      .then(this.redraw);
  }

  start(): void {
    this.inTurn(async () => {
      await this.send({ show: new URLSearchParams(location.search).get("student") ?? undefined });
      this.filter = { ...this.filter, section: this.reply?.section ?? "" };
      if (!this.student) await this.showFirst();
    });
  }

  refresh(): void {
    this.inTurn(() => this.send({}));
  }

  show(student: string): void {
    this.inTurn(() => this.send({ show: student }));
  }

  setFilter(changes: Partial<Filter>): void {
    this.filter = { ...this.filter, ...changes };
    this.redraw();
    this.inTurn(async () => {
      if (!this.shown.some(({ student }) => student === this.student?.student))
        await this.showFirst();
    });
  }

  /** A function gets the student who is shown when its turn comes. */
  act(given: Action | ((student: StudentView) => Action | undefined), then?: () => void): void {
    this.inTurn(async () => {
      await this.perform(typeof given === "function" ? this.student && given(this.student) : given);
      then?.();
    });
  }

  /** Goes to the next or the previous student in the list. */
  step(by: 1 | -1): void {
    this.inTurn(async () => {
      const show = this.nextIn(this.shown, by);
      this.status = show === undefined ? "There is nobody else in the list." : "";
      if (show !== undefined) await this.send({ show });
    });
  }

  /** With `accept`, the rubric is first saved as it is shown. */
  nextOpen(accept = false): void {
    const open = (): Listed[] => this.shown.filter(({ needs }) => needs.length > 0);
    this.inTurn(async () => {
      const show = this.nextIn(open(), 1);
      this.status = "";
      if (accept && this.student)
        await this.perform({ kind: "accept", ...seenIn(this.student) }, show);
      else if (show !== undefined) await this.send({ show });
      if (show !== undefined) return;
      this.status =
        open().length > 0 ? "This student is the last one." : "Nothing is left to mark here.";
    });
  }

  private async perform(action?: Action, show = this.student?.student): Promise<void> {
    if (!action) return;
    const isPublish = action.kind === "publish";
    this.status = isPublish ? "Writing the reports…" : "Saving…";
    this.redraw();
    await this.send({ action, show }).catch(({ message }: Error) => {
      throw new Error(`${isPublish ? "The reports are not written" : "Not saved"}: ${message}`);
    });
    this.error = "";
    this.printed = this.reply?.printed ?? this.printed;
    this.status = isPublish
      ? "The reports are written."
      : action.kind === "undo"
        ? "Undone."
        : "Saved.";
  }

  private async showFirst(): Promise<void> {
    const first = this.shown.find(({ needs }) => needs.length > 0) ?? this.shown.at(0);
    if (first) await this.send({ show: first.student });
  }

  /** The student who is shown may have left the list, so the class's order says who is next. */
  private nextIn(candidates: readonly Listed[], by: 1 | -1): string | undefined {
    const all = this.reply?.class.students ?? [];
    const order = by > 0 ? all : all.toReversed();
    const at = order.findIndex(({ student }) => student === this.student?.student);
    const wanted = new Set(candidates);
    const next = [...order.slice(at + 1), ...order.slice(0, Math.max(0, at))].find((one) =>
      wanted.has(one),
    );
    return next?.student;
  }

  private async send(request: PageRequest): Promise<void> {
    const before = this.student?.student;
    this.reply = await ask<PageReply>({ show: before, ...request });
    const student = this.student?.student;
    if (student === before) return;
    [this.cursor, this.commenting] = [START, false];
    history.replaceState(null, "", `?${new URLSearchParams(student ? { student } : {})}`);
  }
}
