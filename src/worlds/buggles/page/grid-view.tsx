import type { JSX } from "preact";
import type { BuggleState } from "../engine/board";
import { hexOf } from "../engine/colors";
import { type Cell, cellOf, type Grid, HEADINGS, type Pose } from "../engine/grid";

interface Props {
  readonly title: string;
  readonly grid: Grid;
  /** Of an expected buggle, only the place is known. */
  readonly buggles?: readonly (Pose & Partial<BuggleState>)[];
  readonly marked?: readonly Cell[];
}

/** More than this many numbers along an axis would run together. */
const MOST_LABELS = 25;
const LONGEST_TEXT = 6;

function titleOf({ x, y, heading, brushDown }: Pose & Partial<BuggleState>): string {
  const brush = brushDown === undefined ? "" : `, brush ${brushDown ? "down" : "up"}`;
  return `(${x},${y}) ${HEADINGS[heading]}${brush}`;
}

/** A cell is one unit wide, and (1,1) is at the bottom left. */
export function GridView({ title, grid, buggles = [], marked = [] }: Props): JSX.Element {
  const { cols, rows } = grid;
  const middle = ({ x, y }: Cell): string => `translate(${x - 0.5} ${rows - y + 0.5})`;
  const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
  const lines = [
    ...upTo(cols).map((x) => `M${x} 0v${rows}`),
    ...upTo(rows).map((y) => `M0 ${y}h${cols}`),
  ];
  const walls = [
    `M0 0h${cols}v${rows}H0z`,
    ...[...grid.eastWalls].map(cellOf).map(({ x, y }) => `M${x} ${rows - y}v1`),
    ...[...grid.northWalls].map(cellOf).map(({ x, y }) => `M${x - 1} ${rows - y}h1`),
  ];
  const labelled = Math.max(cols, rows) <= MOST_LABELS;
  const axes = [
    ...upTo(labelled ? cols : 0).map((x) => ({ x, y: 0.15, label: x })),
    ...upTo(labelled ? rows : 0).map((y) => ({ x: 0.15, y, label: y })),
  ];
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <svg
        role="img"
        aria-label={title}
        viewBox={`-0.7 -0.1 ${cols + 0.8} ${rows + 0.8}`}
        style={{ maxWidth: `${(cols + 0.8) * 56}px` }}
      >
        <rect width={cols} height={rows} fill="#fff" />
        {[...grid.colors].map(([key, color]) => (
          <path
            class="paint"
            d="M-.5-.5h1v1h-1z"
            transform={middle(cellOf(key))}
            fill={hexOf(color)}
          />
        ))}
        <path class="lines" d={lines.join("")} />
        <path class="walls halo" d={walls.join("")} />
        <path class="walls" d={walls.join("")} />
        {[...grid.bagels].map((key) => (
          <g class="bagel" transform={middle(cellOf(key))}>
            <circle r="0.25" />
            <circle r="0.25" />
          </g>
        ))}
        {buggles.map((buggle) => (
          <path
            class={buggle.brushDown ? "buggle" : "buggle brush-up"}
            d="M0-.36L.3.3L0 .16L-.3.3z"
            fill={buggle.color ? hexOf(buggle.color) : "#fff"}
            transform={`${middle(buggle)} rotate(${90 * buggle.heading})`}
          >
            <title>{titleOf(buggle)}</title>
          </path>
        ))}
        {[...grid.texts].map(([key, text]) => (
          <text
            class="text"
            transform={middle(cellOf(key))}
            font-size={Math.min(0.5, 1.4 / Math.min(text.length, LONGEST_TEXT))}
          >
            {text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT - 1)}…` : text}
          </text>
        ))}
        {marked.map((cell) => (
          <text class="text differs" transform={`${middle(cell)} translate(.28 -.27)`}>
            ✗
          </text>
        ))}
        {axes.map((axis) => (
          <text class="axis" transform={middle(axis)}>
            {axis.label}
          </text>
        ))}
      </svg>
    </figure>
  );
}
