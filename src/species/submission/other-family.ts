import type { SourceFile } from "../../source/file";
import { TokenList } from "../../source/tokens";

/* The two families of critters share class names such as Bear and Husky, and little else. */

export type FamilyName = "critters" | "eat-fight";

const FAMILIES = {
  critters: {
    sign: /\bCritterInfo\b|\bAction\s*\.\s*(HOP|INFECT)\b/,
    words: "hop and infect",
    builtIn: "critters-2009",
  },
  "eat-fight": {
    sign: /\bAttack\s+fight\b|\bAttack\s*\.\s*(ROAR|POUNCE|SCRATCH|FORFEIT)\b|\bDirection\s+getMove\s*\(\s*\)|\bgetMove\s*\(\s*\)\s*:\s*Direction\b/,
    words: "eat and fight",
    builtIn: "critters-ant",
  },
};

/** Whether the code, outside its comments, uses what only this family's API has. */
export function showsFamily(files: readonly SourceFile[], family: FamilyName): boolean {
  const { sign } = FAMILIES[family];
  const codeOf = ({ text, language }: SourceFile): string =>
    new TokenList(text, language).all.map((token) => token.text).join(" ");
  return files.some((file) => sign.test(file.text) && sign.test(codeOf(file)));
}

/** A note for the student, if these files are plainly for the family that is not `used`. */
export function otherFamilyNote(
  files: readonly SourceFile[],
  used: FamilyName,
): string | undefined {
  const other = used === "critters" ? "eat-fight" : "critters";
  if (!showsFamily(files, other) || showsFamily(files, used)) return undefined;
  return (
    `This work is for the other family of critters, which ${FAMILIES[other].words}. It was checked against an assignment ` +
    `whose critters ${FAMILIES[used].words}. Name one of the ${other} world with --assignment, such as ${FAMILIES[other].builtIn}.`
  );
}
