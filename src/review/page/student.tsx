import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FRAMED, PREVIEW } from "../../viewer/routes";
import { counted, listOf } from "../../wording";
import type { CriterionView, StudentView } from "../protocol";
import { Checks } from "./checks";
import { type Controller, seenIn } from "./controller";
import { Found, Marks, Title } from "./criterion";
import { NEEDS } from "./filter";
import { Sources } from "./source";

interface Props {
  readonly page: Controller;
  readonly student: StudentView;
}

/** Code is not built for a student who is only passed on the way to another. */
const WORLD_DELAY_MS = 300;

function World({ student: { student, work = "" } }: Pick<Props, "student">): JSX.Element {
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), WORLD_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  const address = `${FRAMED}?${new URLSearchParams({ student, work })}`;
  return (
    <a class="world" href={address} target="_blank" title="Open this world in a tab">
      {due && <iframe title="World" src={`${address}&${PREVIEW}`} tabIndex={-1} />}
    </a>
  );
}

function Flags({ page, student }: Props): JSX.Element[] {
  return student.flags.map(({ flag, checkedBy }) => (
    <p key={flag} class="comment">
      {flag}{" "}
      <button
        aria-pressed={checkedBy.length > 0}
        onClick={() => page.act({ kind: "flag", ...seenIn(student), flag })}
      >
        {checkedBy.length > 0 ? `Checked by ${listOf(checkedBy)}` : "I have checked this"}
      </button>
    </p>
  ));
}

export function Student({ page, student }: Props): JSX.Element {
  const {
    student: id,
    name,
    section,
    score,
    needs,
    remarks,
    notes,
    checks,
    whole,
    files,
  } = student;
  const manual = checks.filter((check) => check.manual);
  const isOptional = ({ maxScore, items, opinions }: CriterionView): boolean =>
    maxScore === 0 && items.length === 0 && opinions.length === 0;
  const [optional] = useState(() => new Set(manual.filter(isOptional).map((one) => one.id)));
  const card = (criterion: CriterionView): JSX.Element => (
    <section key={criterion.id} aria-label={criterion.title}>
      <h3>
        <Title criterion={criterion} />
      </h3>
      <Marks page={page} student={student} criterion={criterion} />
    </section>
  );
  return (
    <>
      <main>
        <h2>
          {name && name !== id ? `${name} (${id})` : id}
          <span class="quiet"> {section}</span>
          <span class="total">{score}</span>
        </h2>
        {needs.length > 0 && <p class="review">{needs.map((need) => NEEDS[need]).join(" · ")}</p>}
        {remarks.map((remark) => (
          <p class="quiet">{remark}</p>
        ))}
        <Flags page={page} student={student} />
        <Checks page={page} student={student} />
        {notes.length > 0 && (
          <details>
            <summary>{counted(notes.length, "note")}</summary>
            {notes.map((note) => (
              <p class="text">{note}</p>
            ))}
          </details>
        )}
        <Sources page={page} student={student} />
      </main>
      <aside>
        {page.reply?.hasWorld && files.length > 0 && <World student={student} />}
        {manual.filter((one) => !optional.has(one.id)).map(card)}
        {whole.map(card)}
        {manual
          .filter(({ details }) => details !== "")
          .map((criterion) => (
            <details key={criterion.id}>
              <summary>
                {optional.has(criterion.id) ? (
                  <Title criterion={criterion} />
                ) : (
                  `What the grader saw: ${criterion.title}`
                )}
              </summary>
              <Found criterion={criterion} />
              {optional.has(criterion.id) && (
                <Marks page={page} student={student} criterion={criterion} />
              )}
            </details>
          ))}
      </aside>
    </>
  );
}
