/* Runs both inside QuickJS and beside it, and can import nothing. */

/** A fraction that looks random, by the finaliser of MurmurHash3. Feed.java has the same. */
export function filler(salt: number, index: number): number {
  let bits = (Math.imul(salt, 0x9e3779b9) + index + 1) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (((bits ^ (bits >>> 16)) >>> 0) + 0.5) / 2 ** 32;
}
