import {
  chmodSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { cacheFolder } from "../../src/cache-folder";
import { loadCompiled } from "../../src/cli/code-cache";
import { LION_ALONE, lionWith } from "../hosts/lions";
import { critterGrader, folderWith } from "../support/command";

function check(env: object = {}) {
  const work = folderWith({ "lion/Lion.java": lionWith("java", {}) });
  const args = ["check", path.join(work, "lion"), "--assignment", LION_ALONE, "--json"];
  return critterGrader(args, { env });
}

it("gives the same result when its caches are damaged, under an accented path in the C locale", async () => {
  const usual = await check();
  const base = path.join(folderWith(), "café");
  const copy = path.join(base, "critter-grader");
  // Other tests' drafts come and go meanwhile.
  cpSync(cacheFolder(), copy, {
    recursive: true,
    filter: (file) => !/[\da-f]{24}(\.\w+)?-/.test(file),
  });
  const names = readdirSync(copy, { recursive: true, encoding: "utf8" });
  for (const name of names.filter((one) => one.endsWith("CritterCaller.class"))) {
    truncateSync(path.join(copy, name), 100);
  }
  const damaged = names.filter((name) => /\.(jsa|v8)$/.test(name));
  for (const file of damaged.map((name) => path.join(copy, name))) {
    chmodSync(file, 0o600);
    writeFileSync(file, readFileSync(file).subarray(0, 100_000).fill(7, 50_000));
  }
  expect(names.join()).toContain("CritterCaller.class");
  expect(damaged.join()).toContain(".jsa");
  expect([usual.code, await check({ XDG_CACHE_HOME: base, LANG: "C", LC_ALL: "C" })]).toEqual([
    0,
    usual,
  ]);
});

describe("a bundle's compiled code", () => {
  const { XDG_CACHE_HOME = "" } = process.env;
  afterEach(() => (process.env.XDG_CACHE_HOME = XDG_CACHE_HOME));

  it("is not used for another bundle of the same length", () => {
    process.env.XDG_CACHE_HOME = folderWith();
    const bundle = path.join(folderWith(), "bundle.js");
    const answers = [1, 1, 2].map((answer) => {
      writeFileSync(bundle, `module.exports = ${answer};`);
      const loaded = loadCompiled(bundle, "check");
      loaded.keepCode();
      return loaded.exports;
    });
    expect([answers, readdirSync(cacheFolder()).length]).toEqual([[1, 1, 2], 1]);
  });

  it("is done without where it cannot be kept", () => {
    const folder = folderWith({ "bundle.js": "module.exports = 1;", file: "" });
    process.env.XDG_CACHE_HOME = path.join(folder, "file");
    const loaded = loadCompiled(path.join(folder, "bundle.js"), "check");
    loaded.keepCode();
    expect([loaded.exports, existsSync(cacheFolder())]).toEqual([1, false]);
  });
});
