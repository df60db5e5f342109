import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { counted } from "../../wording";
import { countsOf, type Scene, type ShownFrame } from "../watch/frame";
import type { Sample } from "../watch/population-history";
import { css, GROUND, haloOf, speciesColor } from "./colors";
import type { Playback } from "./playback";

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [320, 120, 34, 6, 16];

function linesOf(samples: readonly Sample[], scene: Scene): JSX.Element[] {
  return scene.labels.map((_, species) => (
    <polyline
      key={species}
      stroke={css(speciesColor(scene, species))}
      points={samples.map(({ round, counts }) => `${round},${-counts[species]}`).join(" ")}
    />
  ));
}

function Chart({ playback, frame }: { playback: Playback; frame: ShownFrame }): JSX.Element {
  const { census, reached, source } = playback;
  const { first, scene } = source;
  const lines = useMemo(() => linesOf(census, scene), [census, scene]);
  const seen = census.filter(({ round }) => round <= reached);
  const top = Math.max(1, ...seen.map(({ counts }) => Math.max(...counts)));
  const span = Math.max(1, reached - first);
  const floor = HEIGHT - BOTTOM;
  const x = LEFT + ((frame.round - first) / span) * (WIDTH - LEFT);
  return (
    <svg class="chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label="Population chart">
      <path class="axis" d={`M${LEFT},${TOP}V${floor}H${WIDTH}`} />
      {/* The lines run ahead of the rounds that have been shown, and this box cuts them off. */}
      <svg
        x={LEFT}
        y={TOP}
        width={WIDTH - LEFT}
        height={floor - TOP}
        viewBox={`${first} ${-top} ${span} ${top}`}
        preserveAspectRatio="none"
      >
        {reached > first && lines}
      </svg>
      <path class="now" d={`M${x},${TOP}V${floor}`} />
      <g text-anchor="end">
        <text x={LEFT - 4} y={TOP + 6}>
          {counted(top)}
        </text>
        <text x={LEFT - 4} y={floor}>
          0
        </text>
        <text x={WIDTH} y={HEIGHT - 3}>
          round {counted(reached)}
        </text>
      </g>
      <text x={LEFT} y={HEIGHT - 3}>
        {counted(first)}
      </text>
    </svg>
  );
}

function Appearance({ frame, slot }: { frame: ShownFrame; slot: number }): JSX.Element {
  const color = frame.color[slot];
  const style = { background: GROUND, color: css(color), "--halo": haloOf(color) };
  return (
    <span class="appearance" style={style}>
      {frame.text[slot]}
    </span>
  );
}

export function Population({
  playback,
  frame,
}: {
  playback: Playback;
  frame: ShownFrame;
}): JSX.Element {
  const { scene } = playback.source;
  const { labels } = scene;
  const counts = countsOf(frame, labels.length);
  return (
    <section class="panel" aria-label="Population">
      <h2>Population</h2>
      <table class="counts">
        {labels.map((label, species) => {
          const slot = frame.species.indexOf(species);
          return (
            <tr key={species}>
              <td>{slot >= 0 && <Appearance frame={frame} slot={slot} />}</td>
              <th scope="row" title={label}>
                <span class="swatch" style={{ background: css(speciesColor(scene, species)) }} />
                {label}
              </th>
              <td class="count">{counted(counts[species])}</td>
              <td>
                <button
                  aria-label={`Follow one ${label}`}
                  disabled={slot < 0}
                  onClick={() => playback.follow(slot)}
                >
                  Follow
                </button>
              </td>
            </tr>
          );
        })}
      </table>
      <Chart playback={playback} frame={frame} />
    </section>
  );
}
