import { isConstant, isInherited, type Field } from "./fields";
import type { Remark, ParsedFile, TopLevelClass } from "./parsed-file";

export function encapsulation(parsed: ParsedFile): Remark[] {
  // JavaScript has no `private`, and few first courses teach `#`.
  if (parsed.file.language === "javascript") return [];
  return parsed.classes.flatMap((owner) =>
    owner.fields
      .filter((field) => isExposed(field, owner, parsed))
      .map(({ name, nameNode }) => ({
        at: nameNode,
        message: `Make the field ${name} private, so that only its own class can use it.`,
      })),
  );
}

function isExposed(field: Field, owner: TopLevelClass, parsed: ParsedFile): boolean {
  const { modifiers } = field;
  if (modifiers.has("private") || isConstant(field) || isInherited(field)) return false;
  // A public `readonly` field is TypeScript's usual way to write a getter.
  if (!parsed.isJava && modifiers.has("final")) return false;
  return !(modifiers.has("protected") && isSharedByInheritance(field, owner, parsed));
}

function isSharedByInheritance(field: Field, owner: TopLevelClass, parsed: ParsedFile): boolean {
  const { mentions, file } = parsed;
  // A script's subclass may set a parent's protected field by declaring it again.
  if (!parsed.isJava) return mentions.outside(field.name, file, owner.node);
  return mentions.isExtended(owner.name) && mentions.outside(field.name, file, owner.node);
}
