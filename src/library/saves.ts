import { readdirSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";

const IDLE_MS = 120;
const SETTLE_MS = 40;
const MOST_ENTRIES = 5000;
/** What tools write: version control, packages, our reports, compiled classes, editors' backups. */
const NOT_WORK = /^[.#]|^(node_modules|reports|4913)$|(~|\.class|\.sw[a-p]|\.tmp|___jb_\w+___)$/;

/** An editor may be halfway through a rename, so anything can vanish at any moment. */
function unlessGone<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

function stampOf(path: string, { ino, size, mtimeMs, ctimeMs }: Stats): string {
  return `${path} ${ino} ${size} ${mtimeMs} ${ctimeMs}`;
}

/** Text that differs after any save under `root`. Links to folders inside it are not followed. */
function snapshotOf(root: string): string {
  const stats = unlessGone(() => statSync(root));
  if (!stats?.isDirectory()) return stats ? stampOf(root, stats) : "gone";
  const stamps: string[] = [];
  const folders = [root];
  for (const folder of folders) {
    for (const entry of unlessGone(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
      if (NOT_WORK.test(entry.name) || stamps.length + folders.length > MOST_ENTRIES) continue;
      const path = join(folder, entry.name);
      const file = entry.isDirectory() ? undefined : unlessGone(() => statSync(path));
      if (entry.isDirectory()) folders.push(path);
      else if (file?.isFile()) stamps.push(stampOf(path, file));
    }
  }
  return stamps.sort().join("\n");
}

/**
 * Calls `listener` once a change to a folder, zip or file has settled. It looks rather than asks to
 * be told, since `fs.watch` loses a file that is saved by rename and hears nothing on the network
 * drives of a computer lab.
 */
export function onSave(path: string, listener: () => void): { close(): void } {
  let reported = snapshotOf(path);
  let previous = reported;
  let timer = setTimeout(look, IDLE_MS);

  function look(): void {
    const started = performance.now();
    const current = snapshotOf(path);
    const settled = current === previous;
    previous = current;
    // A large or slow folder is looked at less often, so that it takes a tenth of a core at most.
    const rest = 10 * (performance.now() - started);
    timer = setTimeout(look, Math.max(settled ? IDLE_MS : SETTLE_MS, Math.min(rest, 2000)));
    if (!settled || current === reported) return;
    reported = current;
    listener();
  }

  return { close: () => clearTimeout(timer) };
}
