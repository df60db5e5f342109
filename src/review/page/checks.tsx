import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../wording";
import type { CriterionView, StudentView } from "../protocol";
import type { Controller } from "./controller";
import { Found, Marks, Title } from "./criterion";

interface Props {
  readonly page: Controller;
  readonly student: StudentView;
}

type Showing = "open" | "closed" | "folded";

function waits({ status }: CriterionView): boolean {
  return status === "review" || status === "error";
}

/** It is decided once, so that a check stays where it is while it is being marked. */
function layoutOf(checks: readonly CriterionView[]): {
  isUnread: boolean;
  showing: Map<string, Showing>;
} {
  const isUnread =
    checks.length > 1 && checks.every((one) => waits(one) && one.details === checks[0].details);
  const showingOf = (check: CriterionView): Showing => {
    if (check.stale || (waits(check) && !isUnread)) return "open";
    return check.status === "failed" || check.opinions.length > 0 || check.overridden
      ? "closed"
      : "folded";
  };
  return { isUnread, showing: new Map(checks.map((check) => [check.id, showingOf(check)])) };
}

/** The checks that the grader marks. Those with something to see come first, and the rest are folded. */
export function Checks({ page, student }: Props): JSX.Element {
  const checks = student.checks.filter(({ manual }) => !manual);
  const [{ isUnread, showing }] = useState(() => layoutOf(checks));
  const [isUnfolded, setUnfolded] = useState(false);
  const card = (criterion: CriterionView): JSX.Element => (
    <details key={criterion.id} open={criterion.undecided || showing.get(criterion.id) === "open"}>
      <summary>
        <Title criterion={criterion} />
      </summary>
      <Found criterion={criterion} />
      <Marks page={page} student={student} criterion={criterion} />
    </details>
  );
  const rest = checks.filter(({ id }) => showing.get(id) === "folded");
  return (
    <>
      {isUnread && (
        <div class="comment">
          <Found criterion={checks[0]} />
          To mark it from the download, press <kbd>t</kbd> and give a total.
        </div>
      )}
      {checks.filter((check) => !rest.includes(check)).map(card)}
      {rest.length > 0 && (
        <details open={rest.some(({ undecided }) => undecided)} onToggle={() => setUnfolded(true)}>
          <summary>
            {counted(rest.length, rest.length < checks.length ? "other check" : "check")}
          </summary>
          {isUnfolded && rest.map(card)}
        </details>
      )}
    </>
  );
}
