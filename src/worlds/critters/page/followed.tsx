import type { JSX } from "preact";
import { colorName } from "../../../species/api/values";
import { counted, quote } from "../../../wording";
import { actionsInWords, ANY_ACTION } from "../engine/action-set";
import { type EditionName, EDITIONS } from "../engine/edition";
import {
  ACTIONS,
  extrasOf,
  headingOf,
  HEADINGS,
  neighborAt,
  NEIGHBORS,
  SIDES,
} from "../engine/view";
import { type Frame, isWrong, NOBODY } from "../watch/frame";
import type { Playback } from "../../../species/page/playback";

function sight(view: number, side: number, edition: EditionName): string {
  const neighbor = NEIGHBORS[neighborAt(view, side)];
  const { isThreat, faces } = EDITIONS[edition].extras.detailsAt(view, side);
  if (isThreat) return `${neighbor}, a threat`;
  return faces ? `${neighbor}, facing ${faces}` : neighbor;
}

function expected(allowed: number): string {
  return allowed === ANY_ACTION ? "any" : actionsInWords(allowed);
}

function Sights({ view, edition }: { view: number; edition: EditionName }): JSX.Element {
  const sights = [
    ...SIDES.map((name, side) => [name, sight(view, side, edition)]),
    ["facing", HEADINGS[headingOf(view)]],
    ...(EDITIONS[edition].extras.hasInfectCount ? [["infect count", counted(extrasOf(view))]] : []),
  ];
  return (
    <dl class="sights" aria-label="What it saw">
      {sights.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A round's rows, latest first: an infection always comes after the victim's own turn. */
function rowsOf(frame: Frame, slot: number, playback: Playback, judged: boolean): JSX.Element[] {
  const { labels } = playback.source.scene;
  const edition = playback.source.scene.edition as EditionName;
  const [action, allowed] = [frame.action[slot], frame.allowed[slot]];
  const wrong = isWrong(allowed, action);
  const birth = (
    <tr key={`born ${frame.round}`} class="muted">
      <td>{counted(frame.round)}</td>
      <td colSpan={judged ? 3 : 2}>infected by {labels[frame.species[slot]]}</td>
    </tr>
  );
  const turn = (
    <tr key={frame.round} class={wrong ? "wrong" : undefined}>
      <td>{counted(frame.round)}</td>
      <td>{sight(frame.view[slot], 0, edition)}</td>
      <td>{ACTIONS[action] ?? "(fails)"}</td>
      {judged && <td>{wrong ? `${expected(allowed)} ◀` : expected(allowed)}</td>}
    </tr>
  );
  return [
    ...(frame.born.includes(slot) ? [birth] : []),
    ...(frame.mover[slot] === NOBODY ? [] : [turn]),
  ];
}

interface Props {
  readonly playback: Playback;
  readonly frame: Frame;
  readonly slot: number;
}

export function Followed({ playback, frame, slot }: Props): JSX.Element {
  const { labels, width } = playback.source.scene;
  const edition = playback.source.scene.edition as EditionName;
  const trail = playback.trail() as Frame[];
  const judged = trail.some(({ allowed }) => allowed[slot] !== 0);
  const rows = trail.flatMap((one) => rowsOf(one, slot, playback, judged));
  const [mover, square] = [frame.mover[slot], frame.square[slot]];
  return (
    <section class="panel" aria-label="Followed critter">
      <div class="row spread">
        <h2>
          {labels[mover === NOBODY ? frame.species[slot] : mover]} at ({square % width},{" "}
          {Math.floor(square / width)})
        </h2>
        <button onClick={() => playback.follow(undefined)}>Stop following</button>
      </div>
      <p class="muted">
        Now shows {quote(frame.text[slot])} in {colorName(frame.color[slot])}.
        {mover === NOBODY ? " It had no turn." : " It saw:"}
      </p>
      {mover !== NOBODY && <Sights view={frame.view[slot]} edition={edition} />}
      {rows.length > 0 && (
        <table class="moves">
          <thead>
            <tr>
              <th>round</th>
              <th>in front</th>
              <th>did</th>
              {judged && <th>expected</th>}
            </tr>
          </thead>
          <tbody>{rows}</tbody>
        </table>
      )}
    </section>
  );
}
