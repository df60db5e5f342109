import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync } from "node:fs";
import path from "node:path";
import { findJdk } from "../../src/hosts/java/jdk";
import { measure, ROOT } from "./measure";

const JUNIT = ["junit4.jar", "hamcrest.jar"].map((jar) => path.join("/usr/share/java", jar));

const WORLDS = {
  critters: { api: ["api", "editions/infect-count"], tests: "bench/baseline" },
  "eat-fight": { api: ["api", "api/simulator"], tests: "bench/baseline/eat-fight" },
};

export interface CourseWay {
  readonly name: string;
  /** Seconds. */
  grade(submission: string): Promise<number>;
  /** Seconds. It rejects unless the submission compiles and passes. */
  pass(submission: string): Promise<number>;
}

function javaIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((file) => file.endsWith(".java"))
    .map((file) => path.join(folder, file));
}

/** The baseline: `javac`, then tests in a new JVM. The API and the tests are compiled beforehand. */
export async function courseWay(
  scratch: string,
  world: keyof typeof WORLDS = "critters",
): Promise<CourseWay> {
  const { java, javac } = await findJdk();
  const junit = JUNIT.every((jar) => existsSync(jar));
  const shared = mkdtempSync(path.join(scratch, "course-"));
  const classPath = [shared, ...(junit ? JUNIT : [])].join(path.delimiter);
  const api = WORLDS[world].api.flatMap((folder) =>
    javaIn(path.join(ROOT, "src/worlds", world, "drivers/java", folder)),
  );
  const tests = ["Behaviour", ...(junit ? ["BehaviourTest"] : [])].map((name) =>
    path.join(ROOT, WORLDS[world].tests, `${name}.java`),
  );
  execFileSync(javac, ["-cp", classPath, "-d", shared, ...api, ...tests]);
  const main = junit ? ["org.junit.runner.JUnitCore", "BehaviourTest"] : ["Behaviour"];
  const attempt = async (submission: string): Promise<{ seconds: number; passed: boolean }> => {
    const out = mkdtempSync(path.join(scratch, "classes-"));
    const compiled = await measure(
      javac,
      ["-cp", shared, "-d", out, ...javaIn(submission)],
      scratch,
    );
    if (compiled.code !== 0) return { seconds: compiled.seconds, passed: false };
    const tested = await measure(java, ["-cp", out + path.delimiter + classPath, ...main], scratch);
    return { seconds: compiled.seconds + tested.seconds, passed: tested.code === 0 };
  };
  return {
    name: junit
      ? "javac, then JUnit in a new JVM"
      : "javac, then plain tests in a new JVM (junit4 is not installed)",
    grade: async (submission) => (await attempt(submission)).seconds,
    async pass(submission) {
      const { seconds, passed } = await attempt(submission);
      if (!passed) throw new Error(`The baseline does not pass ${submission}.`);
      return seconds;
    },
  };
}
