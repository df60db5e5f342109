import { attributeOf, type ClassFile, FLAG } from "./class-file";

/** What static state a class has. Program.java reads these numbers. */
export const STATICS = {
  none: 0,
  /** The runner can clear them and run their initialiser again. */
  resettable: 1,
  /** Only loading the class again makes them new. */
  unresettable: 2,
} as const;

export type Statics = (typeof STATICS)[keyof typeof STATICS];

/** No Java source can declare a method of this name. Statics.java calls it. */
const INITIALISER_COPY = "static initialiser";

/**
 * Says what static state a class has. Where it can, it also prepares the class for Statics.java, by
 * giving the initialiser a copy that can be called. That copy may not set a final field, so those are
 * marked synthetic instead, which tells Layout.java and CallDetails.java that they are constants.
 */
export function prepareStatics(file: ClassFile): Statics {
  const { pool } = file;
  // A class that javac makes up holds only the tables of switches, which never change.
  if (file.flags & FLAG.synthetic) return STATICS.none;
  const initialiser = file.methods.find(({ nameIndex }) => pool.text(nameIndex) === "<clinit>");
  const fields = file.fields.filter(
    (field) => field.flags & FLAG.static && !attributeOf(pool, field, "ConstantValue"),
  );
  if (initialiser === undefined && fields.length === 0) return STATICS.none;
  // An interface's fields must be final, and the JDK remembers an enum's constants.
  if (file.flags & (FLAG.interface | FLAG.enum)) return STATICS.unresettable;
  for (const field of fields) {
    if (field.flags & FLAG.final) field.flags = (field.flags & ~FLAG.final) | FLAG.synthetic;
  }
  if (initialiser) {
    const flags = FLAG.static | FLAG.synthetic;
    file.methods.push({ ...initialiser, flags, nameIndex: pool.addText(INITIALISER_COPY) });
  }
  return STATICS.resettable;
}
