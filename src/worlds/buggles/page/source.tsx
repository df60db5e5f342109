import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { SourceLine } from "../../../source/file";
import type { PageReply } from "../watch/messages";

/** The file of the current line, or else the first. */
export function Source({ files, at }: { files: PageReply["files"]; at?: SourceLine }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const file = files.find(({ path }) => path === at?.file) ?? files[0];
  // Only the list scrolls, so that the world stays in view.
  useEffect(() => {
    const [box, line] = [list.current, list.current?.querySelector<HTMLElement>(".current")];
    if (!box || !line) return;
    const top = line.offsetTop - box.scrollTop;
    if (top < 0 || top > box.clientHeight - line.offsetHeight) {
      box.scrollTop = line.offsetTop - box.clientHeight / 2;
    }
  }, [at?.file, at?.line]);
  return (
    <section class="panel source">
      <h2>{file.path}</h2>
      <ol ref={list}>
        {file.text
          .trimEnd()
          .split("\n")
          .map((line, index) => (
            <li class={index + 1 === at?.line ? "current" : undefined}>{line || " "}</li>
          ))}
      </ol>
    </section>
  );
}
