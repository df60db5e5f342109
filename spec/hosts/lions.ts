import { readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import type { Grader } from "../../src/grading/grader";
import type { SourceFile } from "../../src/source/file";
import { ROOT } from "../support/fixtures";

/* Reads fixtures/untrusted, whose README gives the format. The benchmark uses this too. */

export type Language = "java" | "typescript";
type Slot = "imports" | "members" | "birth" | "move" | "color" | "text" | "after";

export type Case = Partial<Record<Slot, string>> & {
  name?: string;
  fails?: string;
  reviews?: string[];
  diagnosis?: string;
  says?: string;
  at?: Slot;
  prints?: string;
};

const FOLDER = path.join(ROOT, "fixtures/untrusted");
export const LION_ALONE = path.join(FOLDER, "assignment.yaml");
export const FILE_NAMES = { java: "Lion.java", typescript: "Lion.ts" };

const read = (name: string) => readFileSync(path.join(FOLDER, name), "utf8");

export function casesOf(kind: "misbehaving" | "honest" | "unlisted", language: Language): Case[] {
  const cases: Record<string, Case> = parse(read(`${kind}-${language}.yaml`));
  return Object.entries(cases).map(([name, one]) => ({ name, ...one }));
}

export function lionWith(language: Language, slots: Case = {}, bait = { marker: "", port: 0 }) {
  return read(FILE_NAMES[language])
    .replace(/\/\*(\w+)\*\//g, (_, slot: Slot) => slots[slot] ?? "")
    .replaceAll("MARKER", bait.marker.replaceAll("\\", "/"))
    .replaceAll("PORT", String(bait.port));
}

export function lineOf(language: Language, slot: Slot) {
  return read(FILE_NAMES[language]).split(`/*${slot}*/`)[0].split("\n").length;
}

export function gradeFiles(grader: Grader, language: Language, texts: Record<string, string>) {
  const files: SourceFile[] = Object.entries(texts).map(([path, text]) => ({
    path,
    text,
    language,
  }));
  const submission = { id: "student", files, notes: [], unread: [] };
  return grader.grade({ id: submission.id, read: () => Promise.resolve(submission) });
}

export function gradeLion(grader: Grader, language: Language, text: string) {
  return gradeFiles(grader, language, { [FILE_NAMES[language]]: text });
}
