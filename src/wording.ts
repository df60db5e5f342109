/** "a, b and c" */
export function listOf(items: readonly string[], joiner: "and" | "or" = "and"): string {
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} ${joiner} ${items[items.length - 1]}`;
}

/** "a and b", or "a, b, c and 4 more" */
export function someOf(names: readonly string[], most: number = 3): string {
  const rest = names.length - most;
  return listOf(rest > 0 ? [...names.slice(0, most), `${rest} more`] : names);
}

/** "1 move", "1,200 moves" */
export function counted(count: number, noun?: string): string {
  // Intl would do this, but takes 20 ms to start.
  const number = String(count).replace(/\B(?=(\d{3})+$)/g, ",");
  return noun === undefined ? number : `${number} ${noun}${count === 1 ? "" : "s"}`;
}

/** Text as a student would write it in code, cut to a length that fits a message. */
export function quote(text: string): string {
  const points = [...text];
  return points.length > 40
    ? `${JSON.stringify(points.slice(0, 40).join(""))}…`
    : JSON.stringify(text);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "Lion.java:12" */
export function placeOf({ file, line }: { file: string; line?: number }): string {
  return line === undefined ? file : `${file}:${line}`;
}
