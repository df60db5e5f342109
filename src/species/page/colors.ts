import { Color } from "../../color";
import { seatColor } from "../../contest/colors";
import type { Scene } from "../watch/frame";

/** Distinct on the board and on light and dark panels. Critters' own colours often are not. */
const PALETTE = [
  0x2f7fe0, 0xe8850c, 0x1fa468, 0xdc3c5a, 0x9a62d8, 0x17aebf, 0xb59b12, 0xe070c0, 0x9c6644,
  0x7d8794,
];

const STANDARD_ANIMAL = 0xb4b8be;

/** Halfway between black and white in contrast, so that bears of both stand out. */
export const GROUND = "#6d9591";

export function speciesColor({ firstSeat }: Scene, species: number): number {
  if (firstSeat === undefined) return PALETTE[species % PALETTE.length];
  return species < firstSeat ? STANDARD_ANIMAL : seatColor(species - firstSeat);
}

export function css(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

/** An outline that contrasts with the colour, so that text shows on any background. */
export function haloOf(rgb: number): string {
  const color = new Color(rgb);
  const brightness = 0.299 * color.getRed() + 0.587 * color.getGreen() + 0.114 * color.getBlue();
  return brightness < 110 ? "#ffffffd0" : "#000000d0";
}
