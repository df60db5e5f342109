import { Grader } from "../../../src/grading/grader";
import { assignmentOf } from "../../../src/library/grading";
import { describeConduct, troubleIn } from "../conduct";
import { gradeFiles, lionWith } from "../lions";

const LETTERS = `"a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l"`;
const SHUFFLED = `static Object shuffled() { var all = Arrays.asList(${LETTERS}); Collections.shuffle(all); return all; }`;

describe("the Java host", () => {
  const { grade, bait } = describeConduct(
    "java",
    (all) =>
      `${SHUFFLED} static { for (Object one : new Object[] {${all}}) System.out.println(one); }`,
    [
      "Math.random()",
      "StrictMath.random()",
      "new Random().nextLong()",
      "new Random() {}.nextGaussian()",
      "((java.util.function.Supplier<Random>) Random::new).get().nextLong()",
      "((java.util.function.DoubleSupplier) Math::random).getAsDouble()",
      "new Random(System.currentTimeMillis()).nextLong()",
      "new Random().ints(3).sum()",
      "java.util.concurrent.ThreadLocalRandom.current().nextInt(1, 1 << 30)",
      "new java.security.SecureRandom().nextLong()",
      "new SplittableRandom().nextLong()",
      "java.util.random.RandomGenerator.getDefault().nextLong()",
      "shuffled()",
      "UUID.randomUUID()",
      "System.nanoTime()",
      "new Date().getTime()",
      "Calendar.getInstance().getTimeInMillis()",
      "Calendar.getInstance(Locale.US).getTimeInMillis()",
      "new GregorianCalendar().getTimeInMillis()",
      "java.time.Instant.now()",
      "java.time.Clock.systemDefaultZone().millis()",
      "java.time.OffsetDateTime.now()",
      "java.time.LocalTime.now()",
      "java.time.LocalDateTime.now(java.time.ZoneId.systemDefault())",
      "java.time.ZonedDateTime.now(java.time.ZoneOffset.UTC)",
    ],
  );

  it("fixes the orders and hashes that the JDK changes from run to run", async () => {
    const collected = `Arrays.asList("c", "a", "b").stream().collect(java.util.stream.Collectors.toUnmodifiableSet())`;
    const birth = `System.out.println("" + Set.of("z", "x", "y") + Map.of(2, 0, 1, 0) + ${collected} + new Object().hashCode());`;
    const { output } = await grade({ birth });
    expect(output[0].text.split("\n")[0]).toBe("[z, x, y]{2=0, 1=0}[c, a, b]1");
  });

  it("lets no class in a hidden package take the place of the guard's own", async () => {
    const grader = new Grader(assignmentOf({ assignment: "critters-2009" }), { jobs: 1 });
    const color = `try { new java.io.FileWriter("MARKER").close(); } catch (Exception e) {}`;
    const result = await gradeFiles(grader, "java", {
      "Bear.java": String.raw`\u0070ackage grader.guest; class Bear {}
        public \u0063lass Refusal { public static void refuse(String call) {} }`,
      "Lion.java": lionWith("java", { color }, bait()),
    }).finally(() => grader.close());
    const own = troubleIn(result).filter(({ id }) => /^(Bear|Lion)/.test(id));
    expect(own).toEqual([
      { id: "Bear/compiles", status: "failed", message: expect.stringContaining("package line") },
      { id: "Lion/color", status: "failed", message: expect.stringContaining("new FileWriter") },
    ]);
    expect(bait().traces()).toEqual([]);
  });
});
