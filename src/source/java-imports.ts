import type { Catalogue } from "./catalogue";
import { membersOf, type JavaMember } from "./java-members";
import { outlineOf, type Directive, type JavaType } from "./java-outline";

/** The framework's members, by the dotted name of the type that holds them. */
export type NestedNames = Readonly<Record<string, readonly string[]>>;

/** A name that an import lets a file use without saying which type holds it. */
export interface ImportedName {
  readonly name: string;
  readonly kind: JavaMember["kind"];
  /** The dotted name of the type that holds it, without a package. */
  readonly holder: string;
}

const PLATFORM_PACKAGE = /^(java|javax|javafx|jdk|sun|com\.sun|org\.w3c|org\.xml)(\.|$)/;

/** Tells the names that move to the default package from those that stay where they are. */
export class MovedNames {
  private readonly packages: ReadonlySet<string>;
  private readonly types: ReadonlySet<string>;

  constructor(
    private readonly catalogue: Catalogue,
    private readonly nested: NestedNames,
  ) {
    const outlines = catalogue.files.filter((file) => file.language === "java").map(outlineOf);
    const declared = outlines.flatMap((outline) => outline.types.map((type) => type.name));
    this.packages = new Set(outlines.flatMap((o) => o.packages.map(({ path }) => path.join("."))));
    this.types = new Set([...declared, ...catalogue.framework]);
  }

  isType(name: string): boolean {
    return this.types.has(name);
  }

  /** How many words at the start of a dotted name in code are a package that no longer exists. */
  packageLength(words: readonly string[]): number {
    const length = words.findIndex((word) => this.types.has(word));
    if (length <= 0) return 0;
    const prefix = words.slice(0, length).join(".");
    if (this.packages.has(prefix)) return length;
    const looksLikePackage = !/\p{Lu}|^(this|super)\b/u.test(prefix);
    const isFramework = this.catalogue.framework.includes(words[length]);
    return isFramework && looksLikePackage && !PLATFORM_PACKAGE.test(prefix) ? length : 0;
  }

  /** What an import of moved code brings in, or `undefined` for an import that stays. */
  importedBy({ path, isStatic, isWildcard }: Directive): ImportedName[] | undefined {
    const dotted = path.join(".");
    if (isWildcard && this.packages.has(dotted)) return [];
    const length = path.findIndex((word) => this.types.has(word));
    const isOwn = this.packages.has(path.slice(0, length).join("."));
    if (!isOwn && PLATFORM_PACKAGE.test(dotted)) return undefined;
    if (length < 0) return isWildcard && this.isNamedAfterFramework(dotted) ? [] : undefined;
    const holder = path.slice(length, isWildcard ? undefined : -1);
    if (holder.length === 0) return [];
    return this.namesIn(holder).filter(({ name, kind }) =>
      isWildcard ? isStatic || kind === "type" : name === path.at(-1),
    );
  }

  /**
   * Any other unknown package may be a typo such as `jav.awt`, which the compiler explains best.
   */
  private isNamedAfterFramework(dotted: string): boolean {
    const lower = dotted.toLowerCase();
    return this.catalogue.framework.some((name) => lower.includes(name.toLowerCase()));
  }

  private namesIn(path: readonly string[]): ImportedName[] {
    const holder = path.join(".");
    if (Object.hasOwn(this.nested, holder)) {
      return this.nested[holder].map((name) => ({
        name,
        holder,
        kind: /\p{Ll}/u.test(name) ? "type" : "constant",
      }));
    }
    const file = this.catalogue.declarations.find(
      (declaration) => declaration.name === path[0] && declaration.file.language === "java",
    )?.file;
    if (!file) return [];
    const { tokens, types } = outlineOf(file);
    let type: JavaType | undefined = types.find(({ name }) => name === path[0]);
    for (const name of path.slice(1)) {
      type = type && membersOf(tokens, type).find((m) => m.type && m.name === name)?.type;
    }
    if (!type) return [];
    const isInterface = tokens.text(type.keyword) === "interface";
    return membersOf(tokens, type)
      .filter(({ prefix }) => !prefix.includes("private"))
      .filter(
        ({ kind, prefix }) =>
          kind === "type" || prefix.includes("static") || (isInterface && kind === "field"),
      )
      .map(({ name, kind }) => ({ name, kind, holder }));
  }
}
