import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { Script } from "node:vm";
import { cacheFolder } from "../cache-folder";

type Wrapped = (module: object, require: NodeJS.Require, dirname: string) => void;

interface Loaded {
  readonly exports: unknown;
  /** Saves what V8 has compiled so far, unless it came from the cache. */
  keepCode(): void;
}

const CHECKSUM_BYTES = 20;

function digestOf(...parts: readonly (string | Buffer)[]): Buffer {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha1")).digest();
}

/** V8 checks only the source's length, and crashes on damaged code, so a checksum covers both. */
function readVerified(cached: () => string, source: Buffer): Buffer | undefined {
  try {
    const stored = readFileSync(cached());
    const code = stored.subarray(CHECKSUM_BYTES);
    return digestOf(source, code).equals(stored.subarray(0, CHECKSUM_BYTES)) ? code : undefined;
  } catch {
    return undefined;
  }
}

function save(file: string, bytes: () => Buffer): void {
  const draft = `${file}-${process.pid}`;
  mkdirSync(path.dirname(file), { recursive: true });
  try {
    writeFileSync(draft, bytes());
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

/**
 * Loads a CommonJS bundle with the bytecode that V8 made of it on an earlier run. Each `use` has
 * its own, since only functions that have run are compiled.
 */
export function loadCompiled(bundle: string, use: string): Loaded {
  const source = readFileSync(bundle);
  const name = digestOf(bundle, process.version, process.arch, use).toString("hex", 0, 12);
  const cached = (): string => path.join(cacheFolder(), `${name}.v8`);
  const cachedData = readVerified(cached, source);
  const wrapped = `(function (module, require, __dirname) {${source.toString()}\n})`;
  const script = new Script(wrapped, { filename: bundle, cachedData });
  const module = { exports: {} };
  (script.runInThisContext() as Wrapped)(module, createRequire(bundle), path.dirname(bundle));
  return {
    exports: module.exports,
    keepCode() {
      if (cachedData && !script.cachedDataRejected) return;
      try {
        save(cached(), () => {
          const code = script.createCachedData();
          return Buffer.concat([digestOf(source, code), code]);
        });
      } catch {
        // With nowhere to keep it, the next run compiles it again.
      }
    },
  };
}
