import { readdirSync, type Stats, statSync, watch } from "node:fs";
import { dirname, join } from "node:path";

const IDLE_MS = 120;
const SETTLE_MS = 40;
/** Long enough for an editor to empty a file and fill it, on a disk that reports changes. */
const EVENT_SETTLE_MS = 8;
const MOST_WATCHED_FOLDERS = 50;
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

interface Snapshot {
  /** Differs after any save. */
  readonly text: string;
  readonly folders: readonly string[];
}

/** Links to folders inside `root` are not followed. */
function snapshotOf(root: string): Snapshot {
  const stats = unlessGone(() => statSync(root));
  if (!stats?.isDirectory()) {
    return { text: stats ? stampOf(root, stats) : "gone", folders: [dirname(root)] };
  }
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
  return { text: stamps.sort().join("\n"), folders };
}

/**
 * Calls `listener` once a change to a folder, zip or file has settled. It looks at intervals, since
 * `fs.watch` loses a folder that is replaced and reports nothing on the network drives of a computer
 * lab. An event from `fs.watch` only makes it look sooner.
 */
export function onSave(path: string, listener: () => void): { close(): void } {
  const first = snapshotOf(path);
  let reported = first.text;
  let previous = reported;
  let timer = setTimeout(look, IDLE_MS);
  let restsUntil = 0;
  const watchers = first.folders
    .slice(0, MOST_WATCHED_FOLDERS)
    .map((folder) => unlessGone(() => watch(folder, onEvent).on("error", () => {})));

  function onEvent(_: string, name: string | null): void {
    if (NOT_WORK.test(name ?? "") || performance.now() < restsUntil) return;
    clearTimeout(timer);
    look(EVENT_SETTLE_MS);
  }

  function look(settleMs = SETTLE_MS): void {
    const started = performance.now();
    const current = snapshotOf(path).text;
    const settled = current === previous;
    previous = current;
    // A large or slow folder is looked at less often, so that it takes a tenth of a core at most.
    const rest = Math.min(10 * (performance.now() - started), 2000);
    restsUntil = started + Math.max(rest, settled ? 0 : settleMs);
    timer = settled
      ? setTimeout(look, Math.max(IDLE_MS, rest))
      : setTimeout(look, Math.max(settleMs, rest), settleMs);
    if (!settled || current === reported) return;
    reported = current;
    listener();
  }

  return {
    close() {
      clearTimeout(timer);
      watchers.forEach((watcher) => watcher?.close());
    },
  };
}
