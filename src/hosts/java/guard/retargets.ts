import { type ClassFile, type MemberName, TAG } from "./class-file";

/* Points every source of chance or time in a class at a seeded one in `grader.guest`. */

const SEEDED = "grader/guest/Seeded";
const ORDERED = "grader/guest/Ordered";

/** A static method, or the start of its descriptor too, and the method that replaces it. */
const STATIC_METHODS: readonly (readonly [string, string, string])[] = [
  ["java/lang/Math.random(", SEEDED, "random"],
  ["java/lang/StrictMath.random(", SEEDED, "random"],
  ["java/util/Collections.shuffle(Ljava/util/List;)", SEEDED, "shuffle"],
  ["java/util/random/RandomGenerator.getDefault(", SEEDED, "generator"],
  ["java/util/random/RandomGenerator.of(", SEEDED, "generator"],
  ["java/util/UUID.randomUUID(", SEEDED, "randomUUID"],
  ["java/lang/System.currentTimeMillis(", SEEDED, "currentTimeMillis"],
  ["java/lang/System.nanoTime(", SEEDED, "nanoTime"],
  ["java/lang/System.gc(", SEEDED, "gc"],
  ["java/time/Instant.now()", SEEDED, "instant"],
  ["java/time/ZonedDateTime.now()", SEEDED, "zonedDateTime"],
  ["java/time/ZonedDateTime.now(Ljava/time/ZoneId;)", SEEDED, "zonedDateTime"],
  ["java/time/LocalDateTime.now()", SEEDED, "localDateTime"],
  ["java/time/LocalDateTime.now(Ljava/time/ZoneId;)", SEEDED, "localDateTime"],
  ["java/time/LocalDate.now()", SEEDED, "localDate"],
  ["java/time/LocalDate.now(Ljava/time/ZoneId;)", SEEDED, "localDate"],
  ["java/time/LocalTime.now()", SEEDED, "localTime"],
  ["java/time/LocalTime.now(Ljava/time/ZoneId;)", SEEDED, "localTime"],
  ["java/util/Calendar.getInstance()", SEEDED, "calendar"],
  ["java/util/Calendar.getInstance(Ljava/util/Locale;)", SEEDED, "calendar"],
  ["java/util/GregorianCalendar.getInstance()", SEEDED, "calendar"],
  ["java/util/GregorianCalendar.getInstance(Ljava/util/Locale;)", SEEDED, "calendar"],
  ["java/util/Set.of(", ORDERED, "setOf"],
  ["java/util/Set.copyOf(", ORDERED, "setCopyOf"],
  ["java/util/Map.of(", ORDERED, "mapOf"],
  ["java/util/Map.ofEntries(", ORDERED, "mapOfEntries"],
  ["java/util/Map.copyOf(", ORDERED, "mapCopyOf"],
  ["java/util/stream/Collectors.toUnmodifiableSet(", ORDERED, "toSet"],
  ["java/util/stream/Collectors.toUnmodifiableMap(", ORDERED, "toMap"],
];

/**
 * Only `new` is redirected to the subclass, so they can still be passed to the JDK's own methods.
 */
export const SUBCLASSES: ReadonlyMap<string, string> = new Map([
  ["java/util/Random", "grader/guest/SeededRandom"],
  ["java/util/Date", "grader/guest/SeededDate"],
  ["java/util/GregorianCalendar", "grader/guest/SeededCalendar"],
]);

/** These cannot all be extended, so they are replaced wherever they are named. */
const REPLACED =
  /(?<=^|L)java\/(util\/concurrent\/ThreadLocalRandom|security\/SecureRandom|util\/SplittableRandom)(?=$|;)/g;

function replacementOf({ owner, name, descriptor }: MemberName): MemberName | undefined {
  const subclass = SUBCLASSES.get(owner);
  if (subclass && name === "<init>") return { owner: subclass, name, descriptor };
  const called = `${owner}.${name}${descriptor}`;
  const row = STATIC_METHODS.find(([start]) => called.startsWith(start));
  return row && { owner: row[1], name: row[2], descriptor };
}

/** Method references point at the same entries as calls, so they follow. */
export function retarget(file: ClassFile): void {
  const { pool } = file;
  const count = pool.entries.length;
  for (let index = 1; index < count; index++) {
    const tag = pool.entries[index]?.tag;
    const target =
      (tag === TAG.method || tag === TAG.interfaceMethod) && replacementOf(pool.member(index));
    if (target) pool.entries[index] = pool.method(target);
  }
  pool.entries.forEach((entry, index) => {
    if (entry?.tag !== TAG.utf8 || !entry.bytes.includes("Random")) return;
    // Latin-1 carries every byte through unchanged.
    const text = entry.bytes.toString("latin1").replace(REPLACED, "grader/guest/SeededGenerator");
    pool.entries[index] = { tag: TAG.utf8, bytes: Buffer.from(text, "latin1") };
  });
  const subclass = SUBCLASSES.get(pool.className(file.superIndex));
  if (subclass) file.superIndex = pool.addClass(subclass);
}
