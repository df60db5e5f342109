import fs from "node:fs";
import path from "node:path";
import { shortHash } from "./file-names";
import { MANIFEST, type Manifest, manifestIn } from "./manifest";

/*
 * No system call replaces several files at once. So the reports are written in full beside the old
 * ones, and one rename, from DRAFT to READY, decides that they count. A few more move them into
 * place. A run that finds a READY folder finishes those moves before it does anything else.
 */
const DRAFT = ".reports-draft";
const READY = ".reports-ready";
const REPLACED = ".replaced";

function filesUnder(root: string, name: string): string[] {
  const found = fs.lstatSync(path.join(root, name), { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found ? [name] : [];
  return fs
    .readdirSync(path.join(root, name), { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory() ? filesUnder(root, `${name}/${entry.name}`) : [`${name}/${entry.name}`],
    );
}

function removeWithEmptyParents(root: string, name: string): void {
  try {
    fs.unlinkSync(path.join(root, name));
    for (let up = path.dirname(name); up !== "."; up = path.dirname(up))
      fs.rmdirSync(path.join(root, up));
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (!["ENOENT", "ENOTEMPTY", "EEXIST", "ENOTDIR", "EISDIR"].includes(code)) throw error;
  }
}

function moveIntoPlace(folder: string): void {
  const ready = path.join(folder, READY);
  const next = manifestIn(ready);
  if (next) {
    const [before, after] = [manifestIn(folder)?.files ?? [], new Set(next.files)];
    const ours = new Set([...before, ...after]);
    // A subfolder is swapped whole, unless it holds somebody else's file.
    const moves = fs
      .readdirSync(ready)
      .filter((name) => name !== MANIFEST && name !== REPLACED)
      .flatMap((name) =>
        filesUnder(folder, name).every((file) => ours.has(file)) ? [name] : filesUnder(ready, name),
      );
    const stale = before.filter((name) => !after.has(name));
    fs.mkdirSync(path.join(ready, REPLACED), { recursive: true });
    // These go first: where case does not count, one of them could be a new file's name too.
    for (const name of stale) {
      if (!moves.includes(name.split("/")[0])) removeWithEmptyParents(folder, name);
    }
    for (const name of [...moves, MANIFEST]) {
      const [from, to] = [path.join(ready, name), path.join(folder, name)];
      if (fs.statSync(from).isDirectory() && fs.existsSync(to))
        fs.renameSync(to, path.join(ready, REPLACED, name));
      fs.mkdirSync(path.dirname(to), { recursive: true });
      fs.renameSync(from, to);
    }
  }
  fs.rmSync(ready, { recursive: true, force: true });
}

/** Clears up after a run that was killed. The caller holds the folder's lock. */
export function recover(folder: string): void {
  moveIntoPlace(folder);
  fs.rmSync(path.join(folder, DRAFT), { recursive: true, force: true });
}

/** The next contents of a reports folder. The caller holds the folder's lock. */
export class Draft {
  /** Each user's file that a report replaced, and the name of its copy. */
  readonly saved = new Map<string, string>();
  private readonly root: string;
  private readonly files: string[] = [];
  private readonly made = new Set<string>();
  private readonly ours: ReadonlySet<string>;

  constructor(
    private readonly folder: string,
    ours: readonly string[],
  ) {
    this.root = path.join(folder, DRAFT);
    this.ours = new Set(ours);
  }

  add(name: string, content: string | Buffer): void {
    const target = path.join(this.folder, name);
    // Reading also finds a folder in the file's place, while the old reports are still whole.
    const mustLook = !this.ours.has(name) || !name.includes("/");
    const old =
      mustLook && fs.statSync(target, { throwIfNoEntry: false }) && fs.readFileSync(target);
    if (old && old.length > 0 && !this.ours.has(name) && !old.equals(Buffer.from(content)))
      this.save(name);
    this.write(name, content);
    this.files.push(name);
  }

  /** Keeps a copy of one of the folder's files, under a name that no run removes. */
  save(name: string): string {
    const content = fs.readFileSync(path.join(this.folder, name));
    const extension = path.extname(name);
    const copy = `${name.slice(0, name.length - extension.length)}.saved-${shortHash(content)}${extension}`;
    this.write(copy, content);
    this.saved.set(name, copy);
    return copy;
  }

  commit(manifest: Omit<Manifest, "schemaVersion" | "files">): void {
    const whole: Manifest = { schemaVersion: 1, files: this.files, ...manifest };
    this.write(MANIFEST, `${JSON.stringify(whole)}\n`);
    fs.renameSync(this.root, path.join(this.folder, READY));
    moveIntoPlace(this.folder);
  }

  discard(): void {
    fs.rmSync(this.root, { recursive: true, force: true });
  }

  private write(name: string, content: string | Buffer): void {
    const file = path.join(this.root, name);
    const parent = path.dirname(file);
    if (!this.made.has(parent)) fs.mkdirSync(parent, { recursive: true });
    this.made.add(parent);
    // The grades must outlast a power cut. Pages can be made again, and there are thousands.
    fs.writeFileSync(file, content, { flush: !name.includes("/") });
  }
}
