import type { Language } from "../../source/file";
import { BadFile, OverLimit } from "../faults";
import {
  unreadableFormatOf,
  isClutter,
  isDocumentName,
  isJarName,
  isMacLeftover,
  isTarName,
  isToolFolder,
  isArchiveName,
  languageOf,
} from "../file-names";
import { LIMITS } from "../limits";
import { readWhole, type File, type Item } from "../storage/item";
import { openArchive } from "../storage/archive";
import { Budget } from "./budget";
import { isDataName } from "./data-files";
import { Inventory } from "./inventory";
import { sourceText, type SourceText } from "./source-text";

interface Position {
  /** Empty, or a path that ends in a slash. */
  readonly prefix: string;
  readonly folders: number;
  readonly zips: number;
}

const TOP: Position = { prefix: "", folders: 0, zips: 0 };
const CLASS_DECLARATION = /\bclass\s+\w+\s*(\{|extends\s+[\w.]+\s*\{)/;

/** Goes through one submission. It throws `OverLimit` and the machine's failures, and no others. */
export class Walk {
  readonly inventory: Inventory;
  /** Jars are counted apart, so that a large library does not put the work over a limit. */
  private jarBudget?: Budget;

  /** With `documents`, the work is `.txt` files and not source code. */
  constructor(
    private readonly documents = false,
    private readonly budget = new Budget(),
  ) {
    this.inventory = new Inventory(documents);
  }

  /** Takes what a folder or archive holds as the top of the submission. */
  async enter(item: Item): Promise<void> {
    if (item.kind === "folder") return this.visitAll(await item.list(), TOP);
    if (item.kind !== "file" || !(isArchiveName(item.name) || isJarName(item.name)))
      return this.visit(item);
    return this.orUnread(item.name, () => this.visitArchive(item, TOP));
  }

  async visit(item: Item, at: Position = TOP): Promise<void> {
    this.budget.spend("items", 1);
    if (isMacLeftover(item.name)) this.inventory.repairs.add("mac");
    if (isClutter(item.name)) return;
    if (item.pathFault) this.inventory.repairs.add(item.pathFault);
    const path = at.prefix + item.name;
    if (item.kind === "unreadable") return this.inventory.cannotRead(path, item.reason);
    if (item.kind === "file") return this.orUnread(path, () => this.visitFile(item, path, at));
    if (at.folders >= LIMITS.folderDepth) {
      throw new OverLimit(`has folders nested more than ${LIMITS.folderDepth} deep`);
    }
    await this.visitAll(await item.list(), { ...at, prefix: `${path}/`, folders: at.folders + 1 });
  }

  private async visitAll(items: readonly Item[], at: Position): Promise<void> {
    // Tools' folders belong in a clone or a working copy, so there they call for no advice.
    const isWorkingCopy = items.some(({ name }) => name === ".git" || name === ".gitignore");
    for (const item of items) {
      if (isToolFolder(item.name) && !(isWorkingCopy && at.prefix === "")) {
        this.inventory.repairs.add("tools", item.name);
      }
      await this.visit(item, at);
    }
  }

  private async visitFile(file: File, path: string, at: Position): Promise<void> {
    if (this.documents && isDocumentName(file.name)) return this.takeSource(file, path);
    const language = this.documents ? undefined : languageOf(file.name);
    if (language) return this.takeSource(file, path, language);
    if (isArchiveName(file.name)) {
      await this.visitArchive(file, { ...at, prefix: `${path}/` });
      return this.inventory.repairs.add(isTarName(file.name) ? "tar" : "zip");
    }
    if (isJarName(file.name)) return this.visitJar(file, { ...at, prefix: `${path}/` });
    const unreadableFormat = unreadableFormatOf(file.name);
    if (unreadableFormat) throw new BadFile(unreadableFormat);
    if (!this.documents && (await this.isMisnamedSource(file))) {
      throw new BadFile("holds a class but is not named as a source file");
    }
    if (!this.documents && isDataName(file.name)) await this.inventory.data.take(file, path);
    const isCompiled = !this.documents && /\.class$/i.test(file.name);
    (isCompiled ? this.inventory.compiled : this.inventory.unrelated).push(path);
  }

  private async visitArchive(file: File, at: Position): Promise<void> {
    if (at.zips >= LIMITS.zipDepth) {
      throw new OverLimit(`has zips nested more than ${LIMITS.zipDepth} deep`);
    }
    if (file.packed) this.budget.spend("unpackedBytes", await file.size());
    const archive = await openArchive(file, {
      spend: (resource, amount) => this.budget.spend(resource, amount),
      reportPathFaults: true,
    });
    try {
      await this.visitAll(archive.items, { ...at, zips: at.zips + 1 });
    } finally {
      await archive.close();
    }
  }

  private async visitJar(file: File, at: Position): Promise<void> {
    this.jarBudget ??= new Budget();
    const inner = new Walk(false, this.jarBudget);
    inner.jarBudget = this.jarBudget;
    try {
      if (!this.documents) await inner.visitArchive(file, at);
    } catch (error) {
      throw error instanceof OverLimit ? new BadFile(`${error.message}, over the limit`) : error;
    }
    if (inner.inventory.sources.size === 0) {
      throw new BadFile("is a .jar with no source files in it, and compiled code is never run");
    }
    this.inventory.addJar(inner.inventory);
  }

  private async takeSource(file: File, path: string, language?: Language): Promise<void> {
    this.budget.spend("sources", 1);
    const { text, encoding, loneCarriageReturns, endMarker } = await this.readText(file);
    const { repairs, sources, texts } = this.inventory;
    if (!this.documents && isDocumentName(file.name)) repairs.add("txt", file.name);
    if (encoding) repairs.add("encoding", file.name, encoding);
    if (loneCarriageReturns) repairs.add("lineEnds", file.name);
    if (endMarker) repairs.add("endMarker", file.name);
    if (((language ? sources : texts).get(path)?.text ?? text) !== text)
      repairs.add("repeated", file.name);
    if (language) sources.set(path, { path, language, text });
    else texts.set(path, { path, text });
  }

  /** `Bear.txt`, or `Bear` with no extension at all. */
  private async isMisnamedSource(file: File): Promise<boolean> {
    if (!/^\w+(-\d+)?(\.(txt|jav))?$/i.test(file.name) || /^readme/i.test(file.name)) return false;
    if ((await file.size()) > LIMITS.misnamedSourceBytes) return false;
    try {
      return CLASS_DECLARATION.test((await this.readText(file, "unpackedBytes")).text);
    } catch (error) {
      if (error instanceof BadFile) return false;
      throw error;
    }
  }

  private async readText(
    file: File,
    account: "totalSourceBytes" | "unpackedBytes" = "totalSourceBytes",
  ): Promise<SourceText> {
    const size = await file.size();
    // Counted before reading, so that damaged files count towards the limit too.
    if (size <= LIMITS.sourceBytes) this.budget.spend(account, size);
    return sourceText(await readWhole(file, LIMITS.sourceBytes));
  }

  private async orUnread(path: string, read: () => Promise<void>): Promise<void> {
    try {
      await read();
    } catch (error) {
      if (!(error instanceof BadFile)) throw error;
      this.inventory.cannotRead(path, error.message);
    }
  }
}
