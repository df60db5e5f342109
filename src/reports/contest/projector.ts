import { seatColor } from "../../contest/colors";
import type { ContestResult, Standing } from "../../contest/result";
import { escaped } from "../../viewer/html";
import { visibleText } from "../plain-text";
import { capitalised } from "../../wording";
import {
  intervalOf,
  isClose,
  type Measure,
  measureOf,
  NOT_APART,
  percent,
  ranksOf,
  remarkOn,
  settingOf,
  titleOf,
} from "./wording";

const STYLE = `
:root { color-scheme: light dark; --ink: #1b1f24; --soft: #59636e; --paper: #fff; --line: #d8dee4;
  --bar: #9cc3f5; --won: #d3f0da; --lost: #fbe0dd }
@media (prefers-color-scheme: dark) { :root { --ink: #e8edf2; --soft: #9ea9b5; --paper: #12161b;
  --line: #333c46; --bar: #2b5d9e; --won: #1c4429; --lost: #52251f } }
body { margin: 0 auto; padding: 1em 1.5em; max-width: 62em; color: var(--ink); background: var(--paper);
  font: clamp(15px, 1.5vw, 28px)/1.35 system-ui, sans-serif }
h1 { margin: 0; font-size: 1.8em } h2 { margin: 1.4em 0 .2em }
p, small, thead { color: var(--soft) } p { margin: .3em 0 .8em } small { display: inline-block }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .2em .6em; border-bottom: 1px solid var(--line); text-align: left; white-space: nowrap }
tbody th { white-space: normal; overflow-wrap: anywhere; min-width: 9em } small { font-weight: 400 }
.board { width: 100% } .close > * { border-bottom-style: dashed } td.plot { width: 20% }
.rank, .interval, .ranks { width: 1% } .first { margin-top: .4em }
.swatch { display: inline-block; width: .8em; height: .8em; margin-right: .4em; background: var(--bar) }
.plot div { position: relative; height: 1.1em } .plot span { position: absolute }
.bar { height: 100%; background: var(--bar) }
.range { top: 25%; height: 50%; box-sizing: border-box; border: solid var(--ink); border-width: 0 2px;
  background: linear-gradient(var(--ink), var(--ink)) center / 100% 2px no-repeat }
.wide { overflow-x: auto } .duels { font-size: .8em } .duels td, .duels thead th { text-align: center }
.won { background: var(--won) } .lost { background: var(--lost) }
summary { cursor: pointer; padding: .3em 0 } iframe { display: block; box-sizing: border-box; width: 100%; height: calc(100vh - 2.2em);
  border: 1px solid var(--line) }`;

function nameOf({ id, name }: Standing): string {
  return escaped(visibleText(name ?? id));
}

/** A finalist has the colour that it has in the replays. `top` is the share that fills the plot. */
function rowOf(
  one: Standing,
  finalSeats: readonly (string | null)[],
  measure: Measure,
  top: number,
): string {
  const seat = finalSeats.indexOf(one.id);
  const color = seat < 0 ? "" : ` style="--bar:#${seatColor(seat).toString(16).padStart(6, "0")}"`;
  const [low, high] = one.interval.map((share) => Math.min(1, share / top));
  const remark = remarkOn(one, measure);
  const plot =
    `<span class="bar" style="width:${percent(one.survival / top)}"></span>` +
    `<span class="range" style="left:${percent(low)};width:${percent(high - low)}"></span>`;
  return `<tr${isClose(one) ? ' class="close"' : ""}${color}><td>${one.rank}</td>
<th scope="row">${color && '<span class="swatch"></span>'}${nameOf(one)}${remark && ` <small>${remark}</small>`}</th>
<td><b>${measure.inWords(one.survival)}</b>${isClose(one) ? " ≈" : ""}</td>
<td class="plot"><div aria-hidden="true">${one.worlds > 0 ? plot : ""}</div></td>
<td>${intervalOf(one, measure)}</td><td>${ranksOf(one)}</td></tr>`;
}

/** Finalists have a table of their own, as their survival is among stronger rivals. */
function boardsOf(result: ContestResult): string {
  const { ranking, bouts, fullScore } = result;
  const measure = measureOf(result);
  // No score comes near the full one, so the plot ends a little past the best.
  const top = fullScore ? 1.25 * Math.max(1e-6, ...ranking.map(({ survival }) => survival)) : 1;
  const finalSeats = bouts.find(({ final }) => final)?.worlds[0]?.seats ?? [];
  const board = (heading: string, some: readonly Standing[]): string =>
    some.length === 0
      ? ""
      : `${heading}<div class="wide"><table class="board"><thead><tr><th class="rank">Rank</th><th>Entry</th><th colspan="2">${capitalised(measure.name)}</th>
<th class="interval">95% interval</th><th class="ranks">Could rank</th></tr></thead><tbody>${some.map((one) => rowOf(one, finalSeats, measure, top)).join("\n")}</tbody></table></div>`;
  const finalists = ranking.filter(({ finalist }) => finalist);
  const others = ranking.filter(({ finalist }) => !finalist);
  const below = finalists.length > 0 ? "<h2>The others, by their groups</h2>" : "";
  return board('<h2 class="first">The final</h2>', finalists) + board(below, others);
}

function duelsOf({ ranking, headToHead, format, fullScore }: ContestResult): string {
  const leaders = ranking.filter((one) => headToHead.some(({ id }) => id === one.id));
  if (leaders.length === 0) return "";
  const cell = (row: Standing, column: Standing): string => {
    const duel = headToHead.find(({ id, against }) => id === row.id && against === column.id);
    if (duel === undefined) return "<td></td>";
    const { won, lost } = duel;
    return `<td class="${won > lost ? "won" : won < lost ? "lost" : "even"}">${won}–${lost}</td>`;
  };
  const letter = (place: number): string => String.fromCharCode(65 + place);
  const head = leaders.map(
    (one, place) => `<th scope="col" title="${nameOf(one)}">${letter(place)}</th>`,
  );
  const rows = leaders.map(
    (row, place) =>
      `<tr><th scope="row">${letter(place)}. ${nameOf(row)}</th>${leaders.map((one) => cell(row, one)).join("")}</tr>`,
  );
  const where = format === "standard" ? "Seeds on which" : "Shared worlds in which";
  return `<h2>Head to head</h2><p>${where} the row ended with ${fullScore ? "more points" : "more critters"} than the column, and with fewer.</p>
<div class="wide"><table class="duels"><thead><tr><td></td>${head.join("")}</tr></thead>
<tbody>${rows.join("\n")}</tbody></table></div>`;
}

/** One file for the projector. Each replay is a whole page, which it holds in a frame. */
export function projectorPage(
  result: ContestResult,
  replays: readonly { readonly title: string; readonly html: string }[],
): string {
  const { ranking } = result;
  const frames = replays.map(
    ({ title, html }, index) =>
      `<details${index === 0 ? " open" : ""}><summary>${escaped(title)}</summary>` +
      `<iframe title="${escaped(title)}" srcdoc="${escaped(html)}"></iframe></details>`,
  );
  const reasons = ranking.flatMap((one) =>
    one.reason === undefined
      ? []
      : [`<li><b>${nameOf(one)}</b>: ${escaped(visibleText(one.reason))}</li>`],
  );
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${escaped(titleOf(result))}</title><style>${STYLE}</style></head><body>
<h1>${escaped(titleOf(result))}</h1><p>${escaped(settingOf(result))}</p>
${boardsOf(result)}
${ranking.some(isClose) ? `<p>${NOT_APART}</p>` : ""}
${duelsOf(result)}
${frames.length > 0 ? `<h2>Replays</h2>${frames.join("\n")}` : ""}
${reasons.length > 0 ? `<details><summary>Why entries forfeited or did not play</summary><ul>${reasons.join("\n")}</ul></details>` : ""}
</body></html>
`;
}
