import type { ComponentChild, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Reading } from "../language/parse";

interface Piece {
  readonly text: string;
  readonly sentence?: number;
}

function linesOf({ text, plan }: Reading): Piece[][] {
  const lines: Piece[][] = [[]];
  let reached = 0;
  const take = (end: number, sentence?: number): void => {
    text
      .slice(reached, end)
      .split("\n")
      .forEach((part, index) => {
        if (index > 0) lines.push([]);
        if (part) lines[lines.length - 1].push({ text: part, sentence });
      });
    reached = end;
  };
  plan.sentences.forEach(({ start, end }, sentence) => {
    take(start);
    take(end, sentence);
  });
  take(text.trimEnd().length);
  return lines;
}

export function PlanText({
  reading,
  showsMeanings,
  isLit,
}: {
  reading: Reading;
  showsMeanings: boolean;
  isLit: (sentence: number) => boolean;
}): JSX.Element {
  const lines = useMemo(() => linesOf(reading), [reading]);
  const meaningsOn = (line: number): string =>
    reading.meanings
      .filter((_, index) => reading.plan.sentences[index].line === line)
      .join(" ")
      .trim();
  const shown = ({ text, sentence }: Piece): ComponentChild => (
    <span class={sentence === undefined ? "aside" : isLit(sentence) ? "lit" : ""}>{text}</span>
  );
  return (
    <ol class="plan">
      {lines.map((pieces, index) => (
        <li>
          {pieces.map(shown)}
          {showsMeanings && meaningsOn(index + 1) && <p class="meaning">{meaningsOn(index + 1)}</p>}
          {reading.problems
            .filter(({ line }) => line === index + 1)
            .map(({ level, column, message }) => (
              <p class={`plan-${level}`}>
                Column {column}: {message}
              </p>
            ))}
        </li>
      ))}
    </ol>
  );
}
