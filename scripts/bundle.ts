import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";
import { noticesFor } from "./notices";

/* Bundles the command and the pages, after `tsc`. See "Starting" in docs/performance.md. */

const ROOT = path.join(__dirname, "..");
const SOURCE = path.join(ROOT, "src");

/** Large, and loaded only by the few jobs that need them. */
const LEFT_OUT = ["peggy", "xmlbuilder2", "tar-stream", "yazl"];

/** A module finds its neighbours in `dist` from the bundle as it does from its own file. */
const ownFolders: Plugin = {
  name: "own-folders",
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async (file) => {
      const folder = JSON.stringify(path.relative(SOURCE, path.dirname(file.path)).split(path.sep));
      const text = await readFile(file.path, "utf8");
      const own = `require("node:path").join(__dirname, ...${folder})`;
      return { contents: text.replace(/\b__dirname\b/g, () => own), loader: "ts" };
    });
  },
};

/** The builds of these for `import` find themselves through import.meta, which CommonJS lacks. */
const buildsForRequire: Plugin = {
  name: "builds-for-require",
  setup(bundler) {
    bundler.onResolve({ filter: /^(web-tree-sitter|@jitl\/.*)$/ }, (name) => ({
      path: require.resolve(name.path),
    }));
  },
};

const FOR_NODE: BuildOptions = {
  platform: "node",
  target: "node20",
  // Names stay, for the sake of stack traces and profiles.
  minifyWhitespace: true,
  lineLimit: 200,
  // A script that is compiled from cached code cannot use import().
  supported: { "dynamic-import": false },
};

const BUNDLES: readonly BuildOptions[] = [
  {
    ...FOR_NODE,
    entryPoints: ["src/cli/program.ts"],
    outfile: "dist/command.js",
    external: [...LEFT_OUT, "*.wasm"],
    plugins: [ownFolders, buildsForRequire],
  },
  {
    ...FOR_NODE,
    entryPoints: ["src/hosts/script/runner/libraries.ts"],
    outfile: "dist/hosts/script/runner/libraries.js",
    plugins: [buildsForRequire],
  },
  { entryPoints: ["src/**/page/main.tsx"], outbase: "src", outdir: "dist/pages", minify: true },
];

async function main(): Promise<void> {
  const built = await Promise.all(
    BUNDLES.map((options) =>
      build({ ...options, absWorkingDir: ROOT, bundle: true, logLevel: "silent", metafile: true }),
    ),
  );
  const notices = noticesFor(
    ROOT,
    built.map(({ metafile }) => metafile),
  );
  await writeFile(path.join(ROOT, "dist/THIRD-PARTY-NOTICES.txt"), notices);
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
