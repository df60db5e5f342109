import { accessSync, constants, statSync } from "node:fs";
import path from "node:path";
import type { Command } from "./child";

const SYSTEM_PATHS = ["/usr", "/lib", "/lib64", "/bin", "/nix/store", "/etc/ld.so.cache"];

/** Every program of that name on the PATH, in order. */
export function onPath(name: string): string[] {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter((f) => path.isAbsolute(f));
  return folders.map((folder) => path.join(folder, file)).filter(isProgram);
}

export function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/**
 * The ways to start a host, best first. Under bubblewrap it has no network, sees no other process
 * and can read only `readable` and the system's libraries. Containers often have a bubblewrap that
 * cannot work, so the plain command always follows.
 */
export function sandboxed(command: Command, readable: readonly string[]): Command[] {
  const [bubblewrap] = process.platform === "linux" ? onPath("bwrap") : [];
  if (bubblewrap === undefined) return [command];
  const args = [
    ...["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"],
    ...["--proc", "/proc", "--dev", "/dev"],
    ...[...SYSTEM_PATHS, ...readable].flatMap((kept) => ["--ro-bind-try", kept, kept]),
    ...["--remount-ro", "/", "--chdir", command.cwd ?? "/", "--", command.file, ...command.args],
  ];
  return [{ file: bubblewrap, args }, command];
}
