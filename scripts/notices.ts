import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Metafile } from "esbuild";

interface Credit {
  readonly name?: string;
  readonly title?: string;
  readonly url: string;
}

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license: string;
  /** An icon set has this in place of a licence file. */
  readonly iconSetInfo?: { readonly author: Credit; readonly license: Credit };
}

const HEADING =
  "critter-grader's bundles in this folder hold code or pictures from these packages.";

/** The installed folder of each package that put at least one byte into a bundle. */
function bundledPackages(bundles: readonly Metafile[]): string[] {
  const folders = bundles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([file]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  return [...new Set(folders)].sort();
}

function termsOf(folder: string, { name, iconSetInfo }: Manifest): string {
  if (iconSetInfo) {
    const { author, license } = iconSetInfo;
    return `Pictures by ${author.name} (${author.url}), unchanged,\nunder ${license.title} (${license.url}).`;
  }
  const read = (names: RegExp): string =>
    readdirSync(folder)
      .filter((file) => names.test(file))
      .map((file) => readFileSync(path.join(folder, file), "utf8").trim())
      .join("\n\n");
  const terms =
    read(/^(licen[cs]e|copying|notice)/i) || /^[# ]*licen[cs]e\b.*/ims.exec(read(/^readme/i))?.[0];
  if (!terms) throw new Error(`${name} is bundled, but has no licence in a file or in its README.`);
  return terms;
}

/** The licence of every package in the bundles, whose paths are relative to `root`. */
export function noticesFor(root: string, bundles: readonly Metafile[]): string {
  const notices = bundledPackages(bundles).map((relative) => {
    const folder = path.resolve(root, relative);
    const manifest = JSON.parse(
      readFileSync(path.join(folder, "package.json"), "utf8"),
    ) as Manifest;
    return `${manifest.name} ${manifest.version} (${manifest.license})\n\n${termsOf(folder, manifest)}`;
  });
  return `${[HEADING, ...notices].join(`\n\n${"-".repeat(80)}\n`)}\n`;
}
