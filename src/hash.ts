import { createHash } from "node:crypto";

/** The SHA-256 of the value as JSON. */
export function hashOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex");
}
