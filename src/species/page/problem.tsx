import type { JSX } from "preact";
import type { Notice } from "../watch/frame";

export function Problem({ notice, after }: { notice: Notice; after?: string }): JSX.Element {
  const { message, source } = notice;
  return (
    <div class="problem" role="alert">
      <p>{message}</p>
      {source && (
        <pre aria-label={source.file}>
          {source.lines.map((text, index) => {
            const number = source.firstLine + index;
            const line = `${String(number).padStart(4)}  ${text}\n`;
            return number === source.line ? <mark key={number}>{line}</mark> : line;
          })}
        </pre>
      )}
      {after && <p>{after}</p>}
    </div>
  );
}
