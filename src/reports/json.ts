import { unicodeEscape } from "./plain-text";

/** JSON that is also safe to print: it holds no terminal escapes and no CI commands. */
export function jsonText(value: unknown, indent = 2): string {
  const text = JSON.stringify(value, undefined, indent);
  return `${text.replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]|#(?=#(?:vso)?\[)/g, unicodeEscape)}\n`;
}
