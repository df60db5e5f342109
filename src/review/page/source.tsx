import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { groupBy } from "../../order";
import type { CommentView, StudentView } from "../protocol";
import { type Controller, seenIn } from "./controller";
import { Field } from "./field";
import { highlighted } from "./highlight";

interface Props {
  readonly page: Controller;
  readonly student: StudentView;
}

function Comment({ page, comment }: { page: Controller; comment: CommentView }): JSX.Element {
  const { file, line, marker, text, isOwn } = comment;
  const remove = (): void =>
    page.act({ kind: "comment", ...seenIn(comment), file, line, text: "" });
  return (
    <div class="remark written text">
      <strong>{marker}:</strong> {text} {isOwn && <button onClick={remove}>Remove</button>}
    </div>
  );
}

function File({ page, student, index }: Props & { readonly index: number }): JSX.Element {
  const { path, text, language, findings } = student.files[index];
  const code = useMemo(
    () =>
      highlighted(text, language).map((pieces) =>
        pieces.map((piece) =>
          piece.kind ? <span class={piece.kind}>{piece.text}</span> : piece.text,
        ),
      ),
    [text, language],
  );
  const found = groupBy(findings, ({ line }) => line);
  const comments = groupBy(
    student.comments.filter(({ file, work }) => file === path && work === student.work),
    ({ line }) => line,
  );

  function lineAt(line: number): JSX.Element {
    const isCursor = page.cursor.file === index && page.cursor.line === line;
    const isOpen = isCursor && page.commenting;
    const own = comments.get(line)?.find(({ isOwn }) => isOwn);
    const close = (): void => {
      const { cursor } = page;
      if (cursor.file === index && cursor.line === line) page.update({ commenting: false });
    };
    const open = (): void => {
      if (getSelection()?.isCollapsed !== false)
        page.update({ cursor: { file: index, line }, commenting: true });
    };
    return (
      <li key={line} id={`line-${index}-${line}`} class={isCursor ? "cursor" : undefined}>
        <code class={found.has(line) ? "found-here" : undefined} onClick={open}>
          {code[line - 1]}
        </code>
        {found.get(line)?.map(({ status, check, message }) => (
          <div class="remark text">
            <span class={status}>{check}</span> {message}
          </div>
        ))}
        {comments
          .get(line)
          ?.map(
            (comment) => !(isOpen && comment === own) && <Comment page={page} comment={comment} />,
          )}
        {isOpen && (
          <Field
            focused
            kind="words"
            label={`Comment on line ${line}`}
            placeholder="Comment for the student. Enter saves it."
            saved={own?.text}
            onSave={(typed, saved) =>
              page.act(
                { kind: "comment", ...seenIn(own ?? student), file: path, line, text: typed },
                saved,
              )
            }
            onDone={close}
          />
        )}
      </li>
    );
  }

  return (
    <section aria-label={path}>
      <h3>{path}</h3>
      <ol class="source">{code.map((_, at) => lineAt(at + 1))}</ol>
    </section>
  );
}

/** The student's files, with the grader's findings and the markers' comments on their lines. */
export function Sources({ page, student }: Props): JSX.Element {
  const { file, line } = page.cursor;
  useLayoutEffect(() => {
    const isTop = line === 1 && file > 0;
    document
      .querySelector(".cursor")
      ?.scrollIntoView({ block: isTop && !page.commenting ? "start" : "nearest" });
  }, [file, line]);
  const earlier = student.comments.filter(({ work }) => work !== student.work);
  return (
    <>
      {earlier.map((comment) => (
        <div>
          <p class="quiet">
            {comment.file}:{comment.line}, in an earlier version: <code>{comment.source}</code>
          </p>
          <Comment page={page} comment={comment} />
        </div>
      ))}
      {student.files.length === 0 && (
        <p class="quiet">The reports have no source for this student.</p>
      )}
      {student.files.map(({ path }, index) => (
        <File key={path} page={page} student={student} index={index} />
      ))}
    </>
  );
}
