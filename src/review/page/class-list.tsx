import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { counted } from "../../wording";
import type { ClassView, SharedFault } from "../protocol";
import { type Controller, seenIn } from "./controller";
import { type Filter, NEEDS } from "./filter";

interface Props {
  readonly page: Controller;
  readonly view: ClassView;
}

/** One mark for everyone in the list. */
function MarkAll({ page, fault }: { page: Controller; fault: SharedFault }): JSX.Element {
  const [{ points, comment }, setDraft] = useState({ points: "", comment: "" });
  const { shown } = page;
  const scores = new Map(fault.scores);
  const given = parseFloat(points.replace(",", "."));
  const lowered = shown.filter(({ student }) => (scores.get(student) ?? 0) > given).length;
  function submit(event: Event): void {
    event.preventDefault();
    const change = { points: points || undefined, comment: comment || undefined };
    const action = {
      kind: "set",
      students: shown.map(seenIn),
      check: fault.check,
      ...change,
    } as const;
    page.act(action, () => setDraft({ points: "", comment: "" }));
    (document.activeElement as HTMLElement | null)?.blur();
  }
  return (
    <form onSubmit={submit}>
      <p>{fault.heading}</p>
      <input
        aria-label="Points for all"
        placeholder={`Points, 0–${fault.maxScore}`}
        inputMode="decimal"
        value={points}
        onInput={(event) => setDraft({ points: event.currentTarget.value, comment })}
      />
      <input
        aria-label="Comment for all"
        placeholder="Comment"
        value={comment}
        onInput={(event) => setDraft({ points, comment: event.currentTarget.value })}
      />
      {lowered > 0 && <p class="review">This lowers {counted(lowered, "mark")}.</p>}
      <button disabled={shown.length === 0 || points + comment === ""}>
        Mark {counted(shown.length, "student")}
      </button>
    </form>
  );
}

export function ClassList({ page, view }: Props): JSX.Element {
  const current = page.student?.student;
  useLayoutEffect(() => {
    document.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [current]);
  const sections = [...new Set(view.students.flatMap(({ section }) => section ?? []))].sort();
  const fault = view.faults.find(({ key }) => key === page.filter.fault);
  const choice = (
    field: keyof Filter,
    label: string,
    options: readonly (readonly string[])[],
  ): JSX.Element => (
    <select
      aria-label={label}
      value={page.filter[field]}
      onChange={(event) => page.setFilter({ [field]: event.currentTarget.value })}
    >
      <option value="">Any {label.toLowerCase()}</option>
      {options.map(([value, text = value]) => (
        <option value={value}>{text}</option>
      ))}
    </select>
  );
  return (
    <nav aria-label="Students">
      <input
        id="find"
        type="search"
        aria-label="Find a student"
        placeholder="Find a student"
        value={page.filter.text}
        onInput={(event) => page.setFilter({ text: event.currentTarget.value })}
        onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
      />
      {sections.length > 0 &&
        choice(
          "section",
          "Section",
          sections.map((name) => [name]),
        )}
      {choice("status", "Status", [["open", "not settled"], ...Object.entries(NEEDS), ["settled"]])}
      {choice(
        "fault",
        "Fault",
        view.faults.map(({ key, heading, scores }) => [key, `${scores.length} × ${heading}`]),
      )}
      {fault && <MarkAll key={fault.key} page={page} fault={fault} />}
      <ul>
        {page.shown.map(({ student, name = student, score, needs }) => (
          <li
            key={student}
            aria-current={student === current}
            title={student}
            onClick={() => page.show(student)}
          >
            <span>{name}</span>
            <span class={needs.length > 0 ? "review" : "passed"}>
              {needs.length > 0 ? NEEDS[needs[0]] : `✓ ${score}`}
            </span>
          </li>
        ))}
      </ul>
    </nav>
  );
}
