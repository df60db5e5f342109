import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { createGzip } from "node:zlib";
import { pack } from "tar-stream";
import { packagePath } from "../package-root";
import type { Files } from "./files";

interface Manifest {
  readonly files: readonly string[];
  readonly dependencies?: Record<string, string>;
}

/** Files of the libraries that Node never loads. They are most of their size. */
const UNUSED = [
  /\.map$|\.tsbuildinfo$/,
  /^wasm\/tree-sitter-(?!(java|javascript|typescript)\.).*\.wasm$/,
  // TypeScript sources, but not declarations.
  /(?<!\.d)\.ts$/,
  // Builds for browsers and debuggers.
  /^(dist\/(umd|iife)|browser|debug|coverage)\//,
];

function manifestIn(folder: string): Manifest {
  return JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8")) as Manifest;
}

function pathsUnder(root: string, folder = ""): string[] {
  return readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = path.posix.join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === "node_modules" ? [] : pathsUnder(root, name);
    return entry.isFile() && !UNUSED.some((unused) => unused.test(name)) ? [name] : [];
  });
}

/** What package.json's `files` names: a folder, or the files of one extension under a folder. */
function ownPaths({ files }: Manifest): string[] {
  return files.flatMap((pattern) => {
    const [folder, ending = ""] = pattern.split("/**/*");
    if (!existsSync(packagePath(folder))) return [];
    return pathsUnder(packagePath(), folder).filter((name) => name.endsWith(ending));
  });
}

/** Where Node would look for a package, nearest first. */
function lookups(from: string, name: string, paths: path.PlatformPath): string[] {
  const above = paths.dirname(from);
  const rest = above === from ? [] : lookups(above, name, paths);
  return [paths.join(from, "node_modules", name), ...rest];
}

/** The installed folder of each run-time dependency, by its place in the packed grader. */
function dependencies(): Map<string, string> {
  const placed = new Map([[".", realpathSync(packagePath())]]);
  for (const [place, folder] of placed) {
    for (const name of Object.keys(manifestIn(folder).dependencies ?? {})) {
      const installed = lookups(folder, name, path).find(existsSync);
      if (installed === undefined)
        throw new Error(`${name} is not installed, so it cannot be packed.`);
      const source = realpathSync(installed);
      const places = lookups(place, name, path.posix);
      const taken = places.find((one) => placed.has(one));
      if (taken === undefined) placed.set(places[places.length - 1], source);
      else if (placed.get(taken) !== source) placed.set(places[0], source);
    }
  }
  placed.delete(".");
  return placed;
}

/** The running grader and its libraries, which need no registry and no build. */
export function graderFiles(): Files {
  const manifest = manifestIn(packagePath());
  const bundleDependencies = Object.keys(manifest.dependencies ?? {});
  const packed = {
    ...manifest,
    scripts: undefined,
    devDependencies: undefined,
    bundleDependencies,
  };
  const files: Files = { "package.json": `${JSON.stringify(packed, undefined, 2)}\n` };
  for (const name of ownPaths(manifest)) files[name] = readFileSync(packagePath(name));
  for (const [place, folder] of dependencies()) {
    for (const name of pathsUnder(folder)) {
      files[`${place}/${name}`] = readFileSync(path.join(folder, name));
    }
  }
  return files;
}

/** Both `tar` and `npm install` can unpack it. The same grader gives the same bytes. */
export function graderTarball(): Promise<Buffer> {
  const tar = pack();
  const packed = buffer(tar.pipe(createGzip()));
  for (const [name, data] of Object.entries(graderFiles())) {
    tar.entry({ name: `package/${name}`, mtime: new Date(Date.UTC(2000, 0)) }, data);
  }
  tar.finalize();
  return packed;
}
