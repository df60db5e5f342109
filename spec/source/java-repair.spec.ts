import { repairJava, type JavaRepair } from "../../src/source/java-repair";
import { errorsIn } from "./javac";

function repaired(text: string): Promise<JavaRepair | undefined> {
  const unit = { path: "hw/Lion.java", names: ["Lion"], text };
  return repairJava(unit, errorsIn("Lion", [unit]));
}

describe("repairing Java", () => {
  it("removes only the import that does not resolve, and a main that does not compile", async () => {
    const repair = await repaired(`import java.util.List; import org.junit.Test;
      public class Lion {
        List<String> names;
        @SuppressWarnings("all")
        public static void main(String[] args) { new CritterFrame(60, 40); }
      }`);
    expect(repair?.notes).toEqual([
      expect.stringContaining("hw/Lion.java, line 1: the import of org.junit.Test"),
      expect.stringContaining("hw/Lion.java, line 4: the main method"),
    ]);
    expect(repair?.unit.text.split("\n")).toHaveLength(6);
    expect(errorsIn("Lion", repair ? [repair.unit] : [])).toEqual([]);
  });

  it("removes a main with syntax errors in it", async () => {
    const repair = await repaired(`public class Lion {
        static public void main(String[] args) {
          if (true { System.out.println("}") }
        }
        int roar() { return 1; }
      }`);
    expect(repair?.unit.text).toContain("int roar()");
    expect(errorsIn("Lion", repair ? [repair.unit] : [])).toEqual([]);
  });

  it("removes a main that is not static", async () => {
    const repair = await repaired("class Lion { public void main(String[] args) { y(); } }");
    expect(errorsIn("Lion", [repair.unit])).toEqual([]);
  });

  it.each([
    "class Lion { public static void main(String[] a) { } int x = y; }",
    "class Lion { int main() { return y(); } }",
    "class Lion { public static void main(String[] a) { if (true) { y( } int f() { return 1; } }",
  ])("has no repair for %j", async (text) => {
    expect(await repaired(text)).toBeUndefined();
  });
});
