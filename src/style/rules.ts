export const STYLE_RULES = [
  "encapsulation",
  "comments",
  "indentation",
  "spacing",
  "names",
  "locals",
  "advice",
] as const;

export type StyleRule = (typeof STYLE_RULES)[number];
