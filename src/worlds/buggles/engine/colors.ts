import { type Color, rgbOf } from "../../../color";
import { colorOf, NAMED_COLORS } from "./grid";

/** How drawings and pictures show paint without colour. */
// prettier-ignore
export const LETTERS: Readonly<Record<string, string>> = {
  R: "red", G: "green", B: "blue", Y: "yellow", C: "cyan", M: "magenta", O: "orange", P: "pink",
  K: "black", A: "gray", L: "lightGray", D: "darkGray",
};

export function hexOf(color: Color): string {
  return `#${rgbOf(color).toString(16).padStart(6, "0")}`;
}

export function colorName(color: Color): string {
  const name = [...NAMED_COLORS].find(([, named]) => named.equals(color))?.[0];
  return name ?? `Color(${color.getRed()},${color.getGreen()},${color.getBlue()})`;
}

/** Empty for white, and `#` for a colour with no name. */
export function letterOf(color: Color): string {
  const name = colorName(color);
  if (name === "white") return "";
  return Object.keys(LETTERS).find((letter) => LETTERS[letter] === name) ?? "#";
}

/** Reads `red`, `Color.LIGHT_GRAY` or `#ff8800`. */
export function parseColor(text: string): Color | undefined {
  if (/^#[0-9a-f]{6}$/i.test(text)) return colorOf(parseInt(text.slice(1), 16));
  const plain = text.toLowerCase().replace(/^color\.|[ _-]/g, "");
  return [...NAMED_COLORS].find(([name]) => name.toLowerCase() === plain)?.[1];
}

/** What `parseColor` reads back: a name, or else such as `#ff8800`. */
export function colorText(color: Color): string {
  const name = colorName(color);
  return NAMED_COLORS.has(name) ? name : hexOf(color);
}
