import { Color } from "../../../color";

/** RGB by the name of the constant. */
export const COLORS: ReadonlyMap<string, number> = new Map(
  Object.entries(Color)
    .filter(([name]) => name === name.toUpperCase())
    .map(([name, color]) => [name, (color as Color).getRGB() & 0xffffff]),
);

/** As a student would write it. */
export function colorName(rgb: number): string {
  const name = [...COLORS].find(([, value]) => value === rgb)?.[0];
  return name ? `Color.${name}` : `new Color(${rgb >> 16}, ${(rgb >> 8) & 255}, ${rgb & 255})`;
}
