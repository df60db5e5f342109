/** By seat, for the eight of a final. They differ from each other, and from the grey of standard animals. */
const SEAT_COLORS = [
  0xe6194b, 0xffd400, 0x1f4fff, 0xff8c00, 0x2fd12f, 0xff7ae6, 0x22e0f0, 0x7a1fc4,
];

export function seatColor(seat: number): number {
  return SEAT_COLORS[seat % SEAT_COLORS.length];
}
