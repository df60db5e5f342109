import { allowsMember, allowsNew, isObjectMethod } from "./allow-list";
import { instructionsOf, OP, PREFIX_LENGTH, readCode, withPrefixes } from "./bytecode";
import {
  type Attribute,
  attributeOf,
  type ClassFile,
  Cursor,
  FLAG,
  malformed,
  type MemberName,
  TAG,
  words,
  writeClassFile,
} from "./class-file";
import { isDenied } from "./deny-list";
import { replacementOf, retarget, SUBCLASSES } from "./retargets";
import { prepareStatics, type Statics } from "./statics";

export interface GuardedClass {
  readonly bytes: Buffer;
  readonly statics: Statics;
}

/** What one of the student's classes extends, implements and declares. */
interface OwnClass {
  readonly isInterface: boolean;
  readonly parents: readonly string[];
  readonly members: ReadonlySet<string>;
}

export function simpleName(owner: string): string {
  return owner.replace(/.*\//, "").replaceAll("$", ".");
}

/**
 * Makes one submission's classes safe to load. Each instruction that names something outside the
 * allow-list gets a throw in front of it, so code that never reaches the call loses nothing.
 */
export class Guard {
  private readonly own = new Map<string, OwnClass>();

  constructor(
    files: readonly ClassFile[],
    private readonly api: ReadonlySet<string>,
  ) {
    for (const { pool, flags, thisIndex, superIndex, interfaces, fields, methods } of files) {
      const members = [...fields, ...methods].map(
        ({ nameIndex, descriptorIndex }) => pool.text(nameIndex) + pool.text(descriptorIndex),
      );
      const parents = [superIndex, ...interfaces].map((index) => pool.className(index));
      const isInterface = (flags & FLAG.interface) !== 0;
      this.own.set(pool.className(thisIndex), { isInterface, parents, members: new Set(members) });
    }
  }

  /** Changes `file` as it goes. */
  guard(file: ClassFile): GuardedClass {
    const { pool } = file;
    const allowed = new Set<number>();
    for (const method of file.methods) {
      const code = attributeOf(pool, method, "Code");
      if (code) this.guardCode(file, code, allowed);
      // The JVM would call it on a thread that no watchdog follows.
      if (pool.text(method.nameIndex) + pool.text(method.descriptorIndex) === "finalize()V") {
        method.nameIndex = pool.addText("finalize$never");
      }
    }
    retarget(file);
    const statics = prepareStatics(file);
    return { bytes: writeClassFile(file), statics };
  }

  /** `allowed` holds the instructions of this class, each with its operand, that have been let through. */
  private guardCode(file: ClassFile, attribute: Attribute, allowed: Set<number>): void {
    const { pool } = file;
    const parsed = readCode(attribute.bytes);
    const prefixes = new Map<number, Buffer>();
    for (const at of instructionsOf(parsed.code)) {
      const op = parsed.code[at];
      if (op < OP.getStatic || op > OP.new) continue;
      const operand = parsed.code.readUInt16BE(at + 1);
      const instruction = (op << 16) | operand;
      const refused = allowed.has(instruction) ? undefined : this.refusalOf(file, op, operand);
      if (refused === undefined) allowed.add(instruction);
      else prefixes.set(at, refusing(file, refused));
      const subclass = op === OP.new && SUBCLASSES.get(pool.className(operand));
      if (subclass) words(pool.addClass(subclass)).copy(parsed.code, at + 1);
    }
    if (prefixes.size > 0) attribute.bytes = withPrefixes(pool, parsed, prefixes);
  }

  /** The member that this instruction reaches, if that is not allowed. */
  private refusalOf(file: ClassFile, op: number, operand: number): MemberName | undefined {
    if (op === OP.new) {
      const owner = file.pool.className(operand);
      const allowed = this.own.has(owner) || this.api.has(owner) || allowsNew(owner);
      return allowed ? undefined : { owner, name: "<init>", descriptor: "" };
    }
    const named = op === OP.invokeDynamic ? handlesOf(file, operand) : [file.pool.member(operand)];
    const refused = named.flatMap((member) => this.refusedTargetsOf(member));
    return refused.find(isDenied) ?? refused.at(0);
  }

  /** A call through the student's own interface can land on a method that a class inherits. */
  private refusedTargetsOf(member: MemberName): MemberName[] {
    const { owner, name, descriptor } = member;
    if (owner.startsWith("[") || isObjectMethod(name, descriptor)) return [];
    if (replacementOf(member)) return [];
    const receivers = this.own.get(owner)?.isInterface
      ? [...this.own.keys()].filter((one) => this.supertypesOf(one).has(owner))
      : [owner];
    return receivers
      .flatMap((receiver) => this.librariesDeclaring(member, receiver))
      .map((library) => ({ owner: library, name, descriptor }))
      .filter((one) => isDenied(one) || !(this.api.has(one.owner) || allowsMember(one)));
  }

  /** Every class that a member might come from, unless it is the student's own. */
  private librariesDeclaring({ name, descriptor }: MemberName, receiver: string): string[] {
    const supertypes = [...this.supertypesOf(receiver)];
    const isOwn = supertypes.some((one) => {
      const own = this.own.get(one);
      return own?.members.has(name + descriptor) && (one === receiver || !own.isInterface);
    });
    return isOwn ? [] : supertypes.filter((one) => !this.own.has(one));
  }

  /** The class and all above it, as far as the first ones that are not the student's. */
  private supertypesOf(name: string): Set<string> {
    const supertypes = new Set([name]);
    for (const one of supertypes)
      this.own.get(one)?.parents.forEach((parent) => supertypes.add(parent));
    return supertypes;
  }
}

/** The methods that a lambda or method reference points at. Its bootstrap is always javac's own. */
function handlesOf(file: ClassFile, callSite: number): MemberName[] {
  const { pool } = file;
  const table = attributeOf(pool, file, "BootstrapMethods");
  if (table === undefined) throw malformed();
  const cursor = new Cursor(table.bytes);
  const bootstraps = cursor.list(() => {
    cursor.number(2);
    return cursor.list(() => cursor.number(2));
  });
  const arguments_ = bootstraps.at(pool.word(callSite, 0, TAG.invokeDynamic));
  if (arguments_ === undefined) throw malformed();
  return arguments_
    .filter((index) => pool.entries[index]?.tag === TAG.methodHandle)
    .map((index) => pool.member(pool.word(index, 1, TAG.methodHandle)));
}

function refusing({ pool }: ClassFile, member: MemberName): Buffer {
  const type = simpleName(member.owner);
  const call = member.name === "<init>" ? `new ${type}` : `${type}.${member.name}`;
  const thrower = {
    owner: "grader/guest/Refusal",
    name: isDenied(member) ? "refuse" : "unlisted",
    descriptor: "(Ljava/lang/String;)V",
  };
  const text = pool.add(TAG.string, words(pool.addText(call)));
  const refuse = pool.add(TAG.method, pool.method(thrower).bytes);
  const prefix = [Buffer.of(OP.ldcWide), words(text), Buffer.of(OP.invokeStatic), words(refuse)];
  // The padding is zeros, which do nothing.
  return Buffer.concat(prefix, PREFIX_LENGTH);
}
