/** "a", "a and b", or "a, b, c and 4 more". */
export function listed(names: readonly string[], most: number = 3): string {
  const shown =
    names.length > most ? [...names.slice(0, most), `${names.length - most} more`] : names;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}` : shown.join("");
}
