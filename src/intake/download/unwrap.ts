import { counted } from "../../wording";
import { BadFile, OverLimit } from "../faults";
import { isClutter, withoutExtension } from "../file-names";
import { formatSize, LIMITS } from "../limits";
import type { File, Folder, Item } from "../storage/item";
import { type Archive, openArchive } from "../storage/archive";
import { holdsDocumentsOfStudents, holdsStudents, isNamedLikeAClass } from "./one-or-many";
import { isContainer, isStudent } from "./plain";
import { recognise, type Recognised } from "./recognise";

const MOST_WRAPPERS = 4;

/** The level of a download at which the students are. */
export interface ClassLevel {
  readonly items: readonly Item[];
  readonly download?: Recognised;
  /** The folders and zips around it, outermost first. */
  readonly wrappers: readonly string[];
  /** Clutter, and what lies beside the wrappers. */
  readonly outside: readonly Item[];
}

/** Finds the students in a download, and keeps its archives open until `close`. */
export class Unwrapper {
  private readonly archives: Archive[] = [];

  constructor(
    private readonly documents = false,
    private readonly rosterIds?: ReadonlySet<string>,
  ) {}

  async find(root: Folder | File): Promise<ClassLevel> {
    return this.descend(root, await this.contentsOf(root), 0);
  }

  async close(): Promise<void> {
    await Promise.all(this.archives.splice(0).map((archive) => archive.close()));
  }

  private async descend(parent: Item, all: readonly Item[], depth: number): Promise<ClassLevel> {
    const items = all.filter(({ name }) => !isClutter(name));
    const outside = all.filter(({ name }) => isClutter(name));
    const here: ClassLevel = {
      items,
      download: await recognise(items, this.rosterIds),
      wrappers: [],
      outside,
    };
    const lone = loneContainer(items);
    if (here.download || !lone || depth >= MOST_WRAPPERS) return here;
    const contents = await this.contentsIfReadable(lone, depth);
    const below = await this.descend(lone, contents, depth + 1);
    // Zipping a folder puts a folder of the zip's own name inside it.
    const named =
      isNamedLikeAClass(lone.name) ||
      (depth === 0 && parent.kind === "file" && lone.name === withoutExtension(parent.name));
    const beside = all.filter((item) => item !== lone);
    const hasClassmates = items.some(
      (item) => isStudent(item, this.documents) && !isContainer(item),
    );
    const holds = this.documents ? holdsDocumentsOfStudents : holdsStudents;
    const isWrapper =
      below.download !== undefined ||
      ((named || !hasClassmates) && (below.wrappers.length > 0 || (await holds(contents, named))));
    if (!isWrapper) return here;
    const wrappers = [lone.name, ...below.wrappers];
    return { ...below, wrappers, outside: [...beside, ...below.outside] };
  }

  /** A lone zip that is damaged is one student's, unless its name says that it is the class's. */
  private async contentsIfReadable(item: Folder | File, depth: number): Promise<readonly Item[]> {
    try {
      return await this.contentsOf(item);
    } catch (error) {
      if (!(error instanceof BadFile || error instanceof OverLimit)) throw error;
      if (depth > 0 || !isNamedLikeAClass(item.name)) return [];
      throw new BadFile(`holds only ${item.name}, which ${error.message}`);
    }
  }

  private async contentsOf(item: Folder | File): Promise<readonly Item[]> {
    if (item.kind === "folder") return item.list();
    if (item.packed && (await item.size()) > LIMITS.unpackedBytes) {
      throw new OverLimit(`is a zip of more than ${formatSize(LIMITS.unpackedBytes)} inside a zip`);
    }
    const archive = await openArchive(item, { spend: checkEntryCount, reportPathFaults: false });
    this.archives.push(archive);
    return archive.items;
  }
}

function checkEntryCount(resource: string, amount: number): void {
  if (resource === "zipEntries" && amount > LIMITS.classZipEntries) {
    throw new OverLimit(`has more than ${counted(LIMITS.classZipEntries)} entries`);
  }
}

/** The only folder or zip, or the folder that the only zip beside it was unpacked into. */
function loneContainer(items: readonly Item[]): Folder | File | undefined {
  const containers = items.filter((item): item is Folder | File => isContainer(item));
  if (containers.length === 1) return containers[0];
  if (containers.length !== 2) return undefined;
  const folder = containers.find(({ kind }) => kind === "folder");
  const zip = containers.find(({ kind }) => kind === "file");
  return zip && folder?.name === withoutExtension(zip.name) ? folder : undefined;
}
