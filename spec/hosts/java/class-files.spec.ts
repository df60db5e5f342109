import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { HostError } from "../../../src/hosts/fault";
import type { Host } from "../../../src/hosts/host";
import { readClassFile, writeClassFile } from "../../../src/hosts/java/guard/class-file";
import { findJdk } from "../../../src/hosts/java/jdk";
import { programsOf } from "../../../src/hosts/java/program";
import { opaqueDeclaration } from "../../../src/source/declaration";
import { hostBindingsFor } from "../../../src/worlds/critters/remote/host-bindings";
import { folderWith } from "../../support/command";
import { casesOf, lionWith } from "../lions";
import { expectOnlyHostErrors } from "../mangling";

const branching = casesOf("honest", "java").find(({ name }) => name.startsWith("refused calls"));
const text = lionWith("java", { ...branching, birth: "Runnable end = System::gc; new Random();" });
const wanted = [opaqueDeclaration("Lion", { path: "Lion.java", language: "java", text })];
let original: Buffer;

function guard(bytes: Buffer) {
  const classes = [{ name: "Lion", file: "Lion.java", bytes }];
  const compilation = { classes, errors: [], gaveUp: false, notes: [] };
  return programsOf({} as Host, new Set(["Critter"]), compilation, wanted);
}

beforeAll(async () => {
  const cwd = folderWith({ "Lion.java": text });
  const api = hostBindingsFor("infect-count").java.api.flatMap((folder) =>
    readdirSync(folder).map((name) => path.join(folder, name)),
  );
  const args = ["-J-XX:TieredStopAtLevel=1", "-proc:none", "-d", ".", "Lion.java", ...api];
  execFileSync((await findJdk()).javac, args, { cwd });
  original = readFileSync(path.join(cwd, "Lion.class"));
});

describe("the reader and guard of class files", () => {
  it("writes back the bytes that it read", () => {
    expect(writeClassFile(readClassFile(original)).equals(original)).toBe(true);
  });

  it("gives only a HostError for a mangled class", () => {
    expectOnlyHostErrors(original, guard);
  });

  it("gives a HostError for a class that extends itself", () => {
    const file = readClassFile(original);
    file.superIndex = file.thisIndex;
    expect(() => guard(writeClassFile(file))).toThrow(HostError);
  });
});
