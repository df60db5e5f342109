import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import "../../../viewer/base.css";
import { ask, onSaved } from "../../../viewer/client";
import type { PageReply, PageRequest } from "../watch/messages";
import "./page.css";
import { Player } from "./player";

function markOf(passed: boolean | undefined): string {
  return passed === undefined ? "–" : passed ? "✓" : "✗";
}

function App(): JSX.Element {
  const [question, setQuestion] = useState<PageRequest>({});
  const [{ answer, serial }, setShown] = useState<{ answer?: PageReply; serial: number }>({
    serial: 0,
  });
  const [error, setError] = useState<string>();

  // A copy of the question is a new one, so it is asked again.
  useEffect(() => onSaved(() => setQuestion((same) => ({ ...same }))), []);
  useEffect(() => {
    ask<PageReply>(question).then(
      (given) => {
        setError(undefined);
        setShown((before) => ({ answer: given, serial: before.serial + 1 }));
      },
      (failure: Error) => setError(failure.message),
    );
  }, [question]);

  const problem = error ?? answer?.problem;
  return (
    <>
      <header class="row">
        <h1>Buggles</h1>
        {answer?.program && (
          <select
            aria-label="Program"
            value={answer.program}
            onChange={(event) => setQuestion({ program: event.currentTarget.value })}
          >
            {answer.programs.map((name) => (
              <option>{name}</option>
            ))}
          </select>
        )}
        {answer && answer.worlds.length > 0 && (
          <select
            aria-label="World"
            value={answer.world}
            onChange={(event) =>
              setQuestion({ program: answer.program, world: Number(event.currentTarget.value) })
            }
          >
            {answer.worlds.map(({ title, passed }, index) => (
              <option value={index}>{`${markOf(passed)} ${title}`}</option>
            ))}
          </select>
        )}
      </header>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {!answer && !problem && <p class="muted">Running your program…</p>}
      {answer?.film && <Player key={serial} trace={answer.film} files={answer.files} />}
    </>
  );
}

render(<App />, document.getElementById("app") as HTMLElement);
