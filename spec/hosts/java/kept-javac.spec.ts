import path from "node:path";
import { cachedClasses } from "../../../src/hosts/java/class-cache";
import { COMPILER_SOURCES, compilerCommands } from "../../../src/hosts/java/compiler-process";
import { findJdk } from "../../../src/hosts/java/jdk";
import { run } from "../../support/command";

// Without KeptJavac every result is the same, so no other test would notice its loss.
it("keeps one javac from submission to submission, with the compiler's own flags", async () => {
  const jdk = await findJdk();
  const classes = await cachedClasses(jdk, [...COMPILER_SOURCES, path.join(__dirname, "probe")]);
  const { file, args, cwd } = compilerCommands(jdk, undefined, classes).at(-1)!;
  const probing = args.map((one) => one.replace(/^(grader\.compiler\.)Compiler$/, "$1Probe"));
  expect(await run(file, probing, { cwd })).toEqual({ code: 0, stdout: "KeptJavac 3", stderr: "" });
});
