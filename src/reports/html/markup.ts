import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { memoized } from "../../memoized";
import { packagePath } from "../../package-root";
import { escaped } from "../../viewer/html";
import { visibleText } from "../plain-text";

/** Only `tag` makes these, so no text reaches a page without being escaped. */
class Markup {
  constructor(readonly source: string) {}
}

export type { Markup };
export type Content = Markup | string | number | false | undefined | readonly Content[];
type Attributes = Readonly<Record<string, string | number | false | undefined>>;

export function sourceOf(content: Content): string {
  if (content === false || content === undefined) return "";
  if (typeof content !== "object") return escaped(visibleText(String(content)));
  if (content instanceof Markup) return content.source;
  let source = "";
  for (const part of content) source += sourceOf(part);
  return source;
}

export function tag(name: string, attributes: Attributes, ...children: Content[]): Markup {
  let start = name;
  for (const key in attributes) {
    const value = attributes[key];
    if (value !== false && value !== undefined) start += ` ${key}="${sourceOf(value)}"`;
  }
  const end = name === "input" ? "" : `</${name}>`;
  return new Markup(`<${start}>${sourceOf(children)}${end}`);
}

export function list(items: readonly Content[], className?: string): Content {
  return (
    items.length > 0 &&
    tag(
      "ul",
      { class: className },
      items.map((item) => tag("li", {}, item)),
    )
  );
}

export function section(id: string, title: string, ...children: Content[]): Markup {
  return tag("section", { id }, tag("h2", {}, title), children);
}

/** What may be wider than the page scrolls on its own, by keyboard too. */
export function scrolling(label: string, content: Content): Markup {
  return tag("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": label }, content);
}

export function table(
  label: string,
  heads: readonly string[],
  rows: readonly (readonly Content[])[],
): Markup {
  const head = tag(
    "tr",
    {},
    heads.map((name) => tag("th", { scope: "col" }, name)),
  );
  const body = rows.map((cells) =>
    tag(
      "tr",
      {},
      cells.map((cell) => tag("td", {}, cell)),
    ),
  );
  return scrolling(label, tag("table", {}, tag("thead", {}, head), tag("tbody", {}, body)));
}

const bundle = memoized((name: string) =>
  readFileSync(packagePath("dist/pages/reports/html/page", name), "utf8"),
);

/** A whole page in one file. Its policy lets it load nothing, and run no script but its own. */
export function page(title: string, body: Content, { interactive = false } = {}): string {
  const script = interactive ? bundle("main.js") : "";
  const allowed =
    script && `; script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'`;
  return [
    '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'${allowed}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    sourceOf(tag("title", {}, title)),
    `<style>${bundle("main.css")}</style>`,
    sourceOf(tag("main", {}, body)),
    `${script && `<script>${script}</script>`}</html>\n`,
  ].join("\n");
}
