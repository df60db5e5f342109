import type { CriterionView, StudentView } from "../protocol";
import { type Controller, type Place, seenIn } from "./controller";

export const KEYS = [
  ["1 … 9, 0", "Toggle a rubric item. With Shift, one of the next ten"],
  ["Enter", "Accept the rubric as shown, and go to the next unmarked student"],
  ["n", "Go to the next unmarked student"],
  ["← →", "The student before, or after"],
  ["↓ ↑ or j k", "Choose a line"],
  ["f", "Go to the next file"],
  ["c", "Comment on the line"],
  ["p", "Type points"],
  ["t", "Type a total"],
  ["m", "Settle a disagreement with my mark"],
  ["u", "Undo"],
  ["/", "Find a student"],
  ["w", "Write the reports"],
  ["?", "Show or hide these keys"],
] as const;

const OPEN_A_FIELD = ["c", "p", "t", "/"];

/** Every rubric item, in the order of its key. */
export function itemsIn({ checks }: StudentView): { check: string; item: string }[] {
  return checks.flatMap(({ id, items }) => items.map((item) => ({ check: id, item: item.id })));
}

export function keyOfItem(index: number): string {
  return index < 20 ? `${index < 10 ? "" : "⇧"}${(index + 1) % 10}` : "";
}

/** Some layouts need Shift for a digit, so the key's character counts before its position. */
function itemOfKey({ key, code, shiftKey }: KeyboardEvent): number | undefined {
  if (/^\d$/.test(key)) return (Number(key) + 9) % 10;
  return /^Digit\d$/.test(code)
    ? ((Number(code.at(-1)) + 9) % 10) + (shiftKey ? 10 : 0)
    : undefined;
}

function moved({ files }: StudentView, { file, line }: Place, by: 1 | -1): Place {
  const lengthOf = (index: number): number => files[index]?.text.split("\n").length ?? 0;
  if (line + by >= 1 && line + by <= lengthOf(file)) return { file, line: line + by };
  if (!files[file + by]) return { file, line };
  return { file: file + by, line: by > 0 ? 1 : lengthOf(file + by) };
}

function ownOpinionIn({ undecided, opinions }: CriterionView): string | undefined {
  return undecided
    ? opinions.find((one) => one.isOwn && one.givesPoints && !one.replaced)?.id
    : undefined;
}

function commandsOf(page: Controller): Record<string, () => void> {
  const withStudent = (work: (student: StudentView) => void) => (): void =>
    page.inTurn(() => page.student && work(page.student));
  const move = (by: 1 | -1): (() => void) =>
    withStudent((student) =>
      page.update({ cursor: moved(student, page.cursor, by), commenting: false }),
    );
  const focus =
    (...selectors: string[]) =>
    (): void =>
      page.inTurn(() =>
        selectors
          .map((one) => document.querySelector<HTMLElement>(one))
          .find(Boolean)
          ?.focus(),
      );
  return {
    Enter: () => page.nextOpen(true),
    n: () => page.nextOpen(),
    ArrowRight: () => page.step(1),
    ArrowLeft: () => page.step(-1),
    ArrowDown: move(1),
    j: move(1),
    ArrowUp: move(-1),
    k: move(-1),
    f: withStudent(({ files }) =>
      page.update({ cursor: { file: (page.cursor.file + 1) % (files.length || 1), line: 1 } }),
    ),
    c: withStudent(() =>
      page.update({ cursor: { ...page.cursor, line: page.cursor.line || 1 }, commenting: true }),
    ),
    p: focus(":is(main > details[open], aside > section) > .waiting .points", "aside .points"),
    t: focus("[data-check=total] .points"),
    "/": focus("#find"),
    m: () =>
      page.act((student) => {
        const criterion = [...student.checks, ...student.whole].find(ownOpinionIn);
        const opinion = criterion && ownOpinionIn(criterion);
        return opinion
          ? { kind: "choose", ...seenIn(student), check: criterion.id, opinion }
          : undefined;
      }),
    u: () => page.act({ kind: "undo" }),
    w: () => page.act({ kind: "publish" }),
    "?": () => document.getElementById("keys")?.togglePopover(),
  };
}

export function listenToKeys(page: Controller): void {
  const commands = new Map(Object.entries(commandsOf(page)));
  // A control that was clicked has the focus only by accident. One that Tab reached has it on purpose.
  let clicked = false;
  // Letters that are meant for a field must not act as commands while it is on its way.
  let awaitsField = false;
  addEventListener("pointerdown", () => (clicked = true));
  addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z";
    const key = isUndo ? "u" : event.key.replace(/^[A-Z]$/, (letter) => letter.toLowerCase());
    if (key === "Tab") clicked = false;
    const isTaken =
      target.matches("input, textarea") ||
      (!clicked && target.matches(key === "Enter" ? "select, button, summary, a" : "select"));
    if (isTaken || (!isUndo && (event.ctrlKey || event.metaKey || event.altKey))) return;
    if (awaitsField) return event.preventDefault();
    const index = commands.has(key) ? undefined : itemOfKey(event);
    if (index === undefined && !commands.has(key)) return;
    event.preventDefault();
    // A key that is held down may move, but must not mark one student after another.
    if (event.repeat && !/^(Arrow.*|j|k)$/.test(key)) return;
    if (index === undefined) {
      commands.get(key)?.();
      awaitsField = OPEN_A_FIELD.includes(key);
      if (awaitsField) page.inTurn(() => void (awaitsField = false));
      return;
    }
    page.act((student) => {
      const item = itemsIn(student).at(index);
      return item && { kind: "toggle", ...seenIn(student), ...item };
    });
  });
}
