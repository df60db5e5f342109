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

heads.forEach((head, column) => {
  head.addEventListener("click", () => {
    const sign = head.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of heads) other.removeAttribute("aria-sort");
    head.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    table.tBodies[0].replaceChildren(
      ...[...rows].sort((a, b) => sign * compare(a.cells[column], b.cells[column])),
    );
  });
});

filter.addEventListener("input", () => {
  const wanted = filter.value.trim().toLowerCase();
  for (const row of rows) {
    row.hidden = ![...row.cells].some((cell) => cell.textContent.toLowerCase().includes(wanted));
  }
  shown.value = wanted && `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
});
