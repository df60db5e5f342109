import { Color, rgbOf } from "../../color";
import { quote } from "../../wording";
import type { Shown } from "./methods";

/** RGB by the name of the constant. */
export const COLORS: ReadonlyMap<string, number> = new Map(
  Object.entries(Color)
    .filter(([name]) => name === name.toUpperCase())
    .map(([name, color]) => [name, rgbOf(color as Color)]),
);

/** Added to the RGB of a Java colour that is not opaque. CritterCaller.java has the same. */
export const SEE_THROUGH = 2 ** 24;

/** As a student would write it. */
export function colorName(rgb: number): string {
  if (rgb >= SEE_THROUGH) return `a see-through ${colorName(rgb - SEE_THROUGH)}`;
  const name = [...COLORS].find(([, value]) => value === rgb)?.[0];
  if (name) return `Color.${name}`;
  const color = new Color(rgb);
  return `new Color(${color.getRed()}, ${color.getGreen()}, ${color.getBlue()})`;
}

/** A colour as a student would write it, or a text as it looks on screen. */
export function shownInWords(value: Shown): string {
  if (typeof value === "number") return colorName(value);
  // Next to an escape such as \n, a single backslash would be unclear.
  return /[\p{Cc}"]/u.test(value) ? quote(value) : quote(value).replaceAll("\\\\", "\\");
}
