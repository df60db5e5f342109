import { readFile } from "node:fs/promises";
import type { Parser } from "web-tree-sitter";
import { memoized } from "../memoized";
import type { Language } from "./file";

export interface Grammar {
  readonly parser: Parser;
  /** By node type id. */
  readonly types: readonly string[];
  readonly named: readonly boolean[];
  /** By field id. */
  readonly fields: readonly (string | null)[];
}

type TreeSitter = typeof import("web-tree-sitter");

let runtime: Promise<TreeSitter> | undefined;

export const grammarOf = memoized(load);

async function start(): Promise<TreeSitter> {
  const treeSitter = await import("web-tree-sitter");
  await treeSitter.Parser.init({
    // The library would look beside the bundle of the command.
    locateFile: () => require.resolve("web-tree-sitter/web-tree-sitter.wasm"),
  });
  return treeSitter;
}

async function load(language: Language): Promise<Grammar> {
  const treeSitter = await (runtime ??= start());
  // Given a path, the loader uses a dynamic import, which Jest's CommonJS mode refuses.
  const path = require.resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${language}.wasm`);
  const loaded = await treeSitter.Language.load(await readFile(path));
  return {
    parser: new treeSitter.Parser().setLanguage(loaded),
    types: loaded.types,
    named: Array.from(loaded.types, (_, id) => loaded.nodeTypeIsNamed(id)),
    fields: loaded.fields,
  };
}
