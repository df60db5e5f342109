import type { JSX } from "preact";
import { describeStep } from "../engine/step-text";
import type { ScenarioRun } from "../engine/scenario-run";
import type { ScenarioResult } from "../watch";

interface Props {
  readonly results: readonly ScenarioResult[];
  readonly scenarioRun?: ScenarioRun;
  readonly onReplay: (id: string) => void;
}

function Steps({ scenarioRun: { scenario, log } }: { scenarioRun: ScenarioRun }): JSX.Element {
  return (
    <ol class="steps">
      {scenario.steps.map((step, index) => {
        const entry = log.at(index);
        return (
          <li class={entry ? (entry.wrong ? "wrong" : "") : "aside"}>
            {describeStep(step)}
            {entry?.seen !== undefined && `: ${entry.seen}`}
          </li>
        );
      })}
    </ol>
  );
}

export function ScenarioList({ results, scenarioRun, onReplay }: Props): JSX.Element {
  return (
    <ul class="results">
      {results.map(({ scenario: { id, says }, failure }) => (
        <li>
          <span class={failure ? "wrong" : "right"}>
            {failure ? "✗" : "✓"} {id}
          </span>{" "}
          <button aria-label={`Replay ${id}`} onClick={() => onReplay(id)}>
            Replay
          </button>{" "}
          {says}
          {failure && <div class="wrong">{failure}</div>}
          {scenarioRun?.scenario.id === id && <Steps scenarioRun={scenarioRun} />}
        </li>
      ))}
    </ul>
  );
}
