import type { JSX } from "preact";
import { narrated } from "../engine/narration";
import type { Rehearsal } from "../engine/rehearsal";
import type { Trial } from "../show";

interface Props {
  readonly trials: readonly Trial[];
  readonly rehearsal?: Rehearsal;
  readonly onReplay: (id: string) => void;
}

function Steps({ rehearsal: { scenario, log } }: { rehearsal: Rehearsal }): JSX.Element {
  return (
    <ol class="steps">
      {scenario.steps.map((step, index) => {
        const entry = log.at(index);
        return (
          <li class={entry ? (entry.wrong ? "wrong" : "") : "aside"}>
            {narrated(step)}
            {entry?.seen !== undefined && `: ${entry.seen}`}
          </li>
        );
      })}
    </ol>
  );
}

export function Trials({ trials, rehearsal, onReplay }: Props): JSX.Element {
  return (
    <ul class="trials">
      {trials.map(({ scenario: { id, says }, failure }) => (
        <li>
          <span class={failure ? "wrong" : "right"}>
            {failure ? "✗" : "✓"} {id}
          </span>{" "}
          <button aria-label={`Replay ${id}`} onClick={() => onReplay(id)}>
            Replay
          </button>{" "}
          {says}
          {failure && <div class="wrong">{failure}</div>}
          {rehearsal?.scenario.id === id && <Steps rehearsal={rehearsal} />}
        </li>
      ))}
    </ul>
  );
}
