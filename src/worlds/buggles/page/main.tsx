import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import "../../../viewer/base.css";
import { ask, onSaved } from "../../../viewer/client";
import type { PageReply, PageRequest } from "../watch/messages";
import "./page.css";
import { Parameters } from "./parameters";
import { Player, USUAL_SPEED } from "./player";
import { Source } from "./source";

function markOf(passed: boolean | undefined): string {
  return passed === undefined ? "–" : passed ? "✓" : "✗";
}

function App(): JSX.Element {
  const [question, setQuestion] = useState<PageRequest>({});
  const [{ answer, serial }, setShown] = useState<{ answer?: PageReply; serial: number }>({
    serial: 0,
  });
  const [error, setError] = useState<string>();
  const [speed, setSpeed] = useState(USUAL_SPEED);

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
      {answer?.parameters && answer.parameters.length > 0 && (
        <Parameters
          parameters={answer.parameters}
          typed={question.parameters ?? {}}
          onChange={(parameters) =>
            setQuestion({ program: answer.program, world: answer.world, parameters })
          }
        />
      )}
      {answer?.notes.map((note) => (
        <p class="note">{note}</p>
      ))}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {!answer && !problem && <p class="muted">Running your program…</p>}
      {answer?.at && answer.files.length > 0 && <Source files={answer.files} at={answer.at} />}
      {answer?.film && (
        <Player
          key={serial}
          trace={answer.film}
          files={answer.files}
          speed={speed}
          onSpeed={setSpeed}
        />
      )}
    </>
  );
}

render(<App />, document.getElementById("app") as HTMLElement);
