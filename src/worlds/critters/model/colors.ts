import { Color, rgbOf } from "../../../color";

/** RGB by the name of the constant. */
export const COLORS: ReadonlyMap<string, number> = new Map(
  Object.entries(Color)
    .filter(([name]) => name === name.toUpperCase())
    .map(([name, color]) => [name, rgbOf(color as Color)]),
);

/** As a student would write it. */
export function colorName(rgb: number): string {
  const name = [...COLORS].find(([, value]) => value === rgb)?.[0];
  if (name) return `Color.${name}`;
  const color = new Color(rgb);
  return `new Color(${color.getRed()}, ${color.getGreen()}, ${color.getBlue()})`;
}
