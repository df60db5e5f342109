import "./reports.css";

/* The class report's table is whole without this script, which sorts and filters it. */

const table = document.getElementById("class") as HTMLTableElement;
const filter = document.getElementById("filter") as HTMLInputElement;
const shown = document.getElementById("shown") as HTMLOutputElement;
const heads = [...table.rows[0].cells];
const rows = [...table.tBodies[0].rows];
const collator = new Intl.Collator(undefined, { numeric: true });

function compare(a: HTMLElement, b: HTMLElement): number {
  return a.dataset.value === undefined
    ? collator.compare(a.textContent, b.textContent)
    : Number(a.dataset.value) - Number(b.dataset.value);
}

/** What the table shows. It is kept in the browser's history, so that Back restores it. */
interface View {
  readonly filter: string;
  readonly column?: number;
  readonly sign?: number;
}

let view: View = (history.state as View | null) ?? { filter: "" };

function show(change: Partial<View>): void {
  view = { ...view, ...change };
  const { column, sign = 1 } = view;
  if (column !== undefined && column < heads.length && change.column !== undefined) {
    for (const head of heads) head.removeAttribute("aria-sort");
    heads[column].setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    table.tBodies[0].replaceChildren(
      ...[...rows].sort((a, b) => sign * compare(a.cells[column], b.cells[column])),
    );
  }
  filter.value = view.filter;
  const wanted = view.filter.trim().toLowerCase();
  for (const row of rows) {
    row.hidden = ![...row.cells].some((cell) => cell.textContent.toLowerCase().includes(wanted));
  }
  shown.value = wanted && `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
  history.replaceState(view, "");
}

heads.forEach((head, column) => {
  head.addEventListener("click", () => {
    show({ column, sign: head.getAttribute("aria-sort") === "ascending" ? -1 : 1 });
  });
});
filter.addEventListener("input", () => show({ filter: filter.value }));
// A link within the page starts a new entry in the history.
addEventListener("hashchange", () => show({}));
show(view);
