import { createHash } from "node:crypto";

export function hashOfBytes(bytes: Uint8Array | string): string {
  return createHash("sha256").update(bytes).digest("hex");
}

/** The SHA-256 of the value as JSON. */
export function hashOf(value: unknown): string {
  return hashOfBytes(JSON.stringify(value));
}
