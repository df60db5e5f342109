import type { Picture } from "../../grading/result";
import { type Content, list, type Markup, scrolling, tag } from "./markup";

type Cell = Picture["rows"][number][number];

const MOST_CELLS_ACROSS_AT_FULL_SIZE = 12;
const MARKS_LISTED = 6;

/** Black or white, whichever has more contrast, by WCAG's relative luminance. */
function inkOn(color: string): string {
  const [red, green, blue] = [1, 3, 5].map(
    (at) => (parseInt(color.slice(at, at + 2), 16) / 255) ** 2.2,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 ? "#000" : "#fff";
}

function cellOf(cell: Cell): Markup {
  if (!cell) return tag("td", { class: "none" });
  const { text, color, walls = "", marked, label } = cell;
  const classes = [...walls.toLowerCase(), ...(marked ? ["marked"] : [])].join(" ");
  const style =
    color !== undefined &&
    /^#[0-9a-f]{6}$/.test(color) &&
    `background:${color};color:${inkOn(color)}`;
  const spoken = marked ? `${label ?? text ?? "cell"}, marked` : label;
  return tag(
    "td",
    { class: classes || undefined, style, title: label, "aria-label": spoken },
    text,
  );
}

/** What is marked is also said in words, since it may differ only in colour. */
function markedInWords({ rows, rowLabels, columnLabels }: Picture): string[] {
  const marks = rows.flatMap((cells, y) =>
    cells.flatMap((cell, x) => {
      if (!cell?.marked || !cell.label) return [];
      const place =
        rowLabels && columnLabels ? `column ${columnLabels[x]}, row ${rowLabels[y]}` : "";
      return [`Marked${place && ` at ${place}`}: ${cell.label}`];
    }),
  );
  const more = marks.length - MARKS_LISTED;
  return more > 0 ? [...marks.slice(0, MARKS_LISTED), `and ${more} more`] : marks;
}

function figureOf(picture: Picture, listsMarks: boolean): Markup {
  const { title, rows, rowLabels, columnLabels } = picture;
  const isLarge = [rows, ...rows].some(({ length }) => length > MOST_CELLS_ACROSS_AT_FULL_SIZE);
  const table = tag(
    "table",
    { class: isLarge ? "grid large" : "grid" },
    rows.map((cells, y) =>
      tag("tr", {}, rowLabels && tag("th", { scope: "row" }, rowLabels[y]), cells.map(cellOf)),
    ),
    columnLabels &&
      tag(
        "tr",
        {},
        rowLabels && cellOf(null),
        columnLabels.map((label) => tag("th", { scope: "col" }, label)),
      ),
  );
  return tag(
    "figure",
    {},
    tag("figcaption", {}, title),
    scrolling(title, table),
    listsMarks && list(markedInWords(picture), "quiet"),
  );
}

export function picturesOf(pictures: readonly Picture[], listsMarks: boolean): Content {
  return (
    pictures.length > 0 &&
    tag(
      "div",
      { class: "beside" },
      pictures.map((one) => figureOf(one, listsMarks)),
    )
  );
}
