import { isConstant, isInherited, type Field } from "./fields";
import type { Remark, Subject, TopLevelClass } from "./subject";

export function encapsulation(subject: Subject): Remark[] {
  // JavaScript has no `private`, and few first courses teach `#`.
  if (subject.file.language === "javascript") return [];
  return subject.classes.flatMap((owner) =>
    owner.fields
      .filter((field) => isExposed(field, owner, subject))
      .map(({ name, nameNode }) => ({
        at: nameNode,
        message: `Make the field ${name} private, so that only its own class can use it.`,
      })),
  );
}

function isExposed(field: Field, owner: TopLevelClass, subject: Subject): boolean {
  const { modifiers } = field;
  if (modifiers.has("private") || isConstant(field) || isInherited(field)) return false;
  // A public `readonly` field is TypeScript's usual way to write a getter.
  if (!subject.isJava && modifiers.has("final")) return false;
  return !(modifiers.has("protected") && isSharedByInheritance(field, owner, subject));
}

function isSharedByInheritance(field: Field, owner: TopLevelClass, subject: Subject): boolean {
  const { mentions, file } = subject;
  // A script's subclass may set a parent's protected field by declaring it again.
  if (!subject.isJava) return mentions.outside(field.name, file, owner.node);
  return mentions.isExtended(owner.name) && mentions.outside(field.name, file, owner.node);
}
