import type { JSX } from "preact";
import type { CriterionView, OpinionView, StudentView } from "../protocol";
import { type Controller, seenIn } from "./controller";
import { Field } from "./field";
import { itemsIn, keyOfItem } from "./keys";

interface Props {
  readonly page: Controller;
  readonly student: StudentView;
  readonly criterion: CriterionView;
}

function Items({ page, student, criterion }: Props): JSX.Element {
  const { id: check, items } = criterion;
  const first = itemsIn(student).findIndex((one) => one.check === check);
  return (
    <ul class="items">
      {items.map(({ id: item, points, comment = item, chosen }, at) => (
        <li key={item}>
          <button
            aria-pressed={chosen}
            onClick={() => page.act({ kind: "toggle", ...seenIn(student), check, item })}
          >
            <kbd>{keyOfItem(first + at)}</kbd> {comment}
          </button>
          <Field
            kind="item-points"
            label={`Points of ${item}, for everyone`}
            saved={points > 0 ? `+${points}` : points}
            onSave={(typed) => page.act({ kind: "item", check, item, points: typed })}
          />
        </li>
      ))}
    </ul>
  );
}

function Opinions({ page, student, criterion }: Props): JSX.Element {
  const { id: check, opinions, undecided } = criterion;
  const about = { ...seenIn(student), check };
  const lineOf = ({
    id,
    words,
    comment,
    replaced,
    givesPoints,
    isOwn,
    marker,
  }: OpinionView): JSX.Element => (
    <li class={replaced ? "quiet" : ""}>
      {replaced ? <s>{words}</s> : words}
      {comment && (!isOwn || replaced) && <span class="text">: {comment}</span>}{" "}
      {undecided && givesPoints && !replaced && (
        <button onClick={() => page.act({ kind: "choose", ...about, opinion: id })}>
          {isOwn ? "Use mine" : `Use ${marker}'s`}
        </button>
      )}{" "}
      {isOwn && <button onClick={() => page.act({ kind: "clear", ...about })}>Remove</button>}
    </li>
  );
  return (
    <div class={undecided ? "opinions comment" : "opinions"}>
      {undecided && <strong class="review">The grade waits until this is settled.</strong>}
      <ul>{opinions.map(lineOf)}</ul>
    </div>
  );
}

/** All that a marker can do to one check, to the total or to the adjustment. */
export function Marks(props: Props): JSX.Element {
  const { page, student, criterion } = props;
  const { id: check, title, maxScore, status, items, start, own, stale, overridden } = criterion;
  const set = (change: { points?: string; comment?: string }): void =>
    page.act({ kind: "set", students: [seenIn(student)], check, ...change });
  const waits = status === "error" || (status === "review" && maxScore > 0);
  return (
    <div class={waits ? "marks waiting" : "marks"} data-check={check}>
      {items.length > 0 && <Items {...props} />}
      {start !== undefined && (
        <p class="quiet">
          With no item, <kbd>Enter</kbd> gives {start}/{maxScore}.
        </p>
      )}
      <div class="typed">
        {(maxScore > 0 || status === undefined) && (
          <Field
            kind="points"
            label={`Points: ${title}`}
            placeholder={maxScore > 0 ? `0–${maxScore}` : "±"}
            saved={own?.points}
            onSave={(points) => set({ points })}
          />
        )}
        <Field
          kind="words"
          label={`Comment: ${title}`}
          placeholder="Comment for the student"
          saved={own?.comment}
          onSave={(comment) => set({ comment })}
        />
      </div>
      {criterion.opinions.length > 0 && <Opinions {...props} />}
      {stale && (
        <p class="review">
          The work has changed since. <kbd>Enter</kbd> confirms this mark.
        </p>
      )}
      {overridden && <p class="comment text">{overridden}</p>}
    </div>
  );
}

export function Title({ criterion }: Pick<Props, "criterion">): JSX.Element {
  const { title, status = "", score, hidden, maxScore } = criterion;
  const isOptional = maxScore === 0 && status === "review";
  return (
    <>
      <strong>{title}</strong>{" "}
      <span class={isOptional ? "quiet" : status}>{isOptional ? "optional" : score}</span>
      {hidden && <span class="quiet"> · hidden</span>}
    </>
  );
}

/** The server has escaped all text in it. */
export function Found({ criterion }: Pick<Props, "criterion">): JSX.Element {
  return <div class="found" dangerouslySetInnerHTML={{ __html: criterion.details }} />;
}
