import { groupBy } from "../../../order";
import { type ClassFile, type MemberName, TAG } from "./class-file";

/*
 * Points each call whose result would differ between runs or machines at a replacement in
 * `grader.guest`: random numbers, the time, the order of a set, properties and loggers.
 */

const SEEDED = "grader/guest/Seeded";
const CLOCK = "grader/guest/SeededClock";
const ORDERED = "grader/guest/Ordered";
const ENVIRONMENT = "grader/guest/Environment";
const LOGGERS = "grader/guest/Loggers";

type Retarget = readonly [start: string, owner: string, name: string];

const ZONED_TYPES = ["ZonedDateTime", "OffsetDateTime", "LocalDateTime", "LocalDate", "LocalTime"];

function now(type: string, parameters = ""): Retarget {
  return [`java/time/${type}.now(${parameters})`, CLOCK, `now${type}`];
}

/** A static method, or the start of its descriptor too, and the method that replaces it. */
const STATIC_METHODS: readonly Retarget[] = [
  ["java/lang/Math.random(", SEEDED, "random"],
  ["java/lang/StrictMath.random(", SEEDED, "random"],
  ["java/util/Collections.shuffle(Ljava/util/List;)", SEEDED, "shuffle"],
  ["java/util/random/RandomGenerator.getDefault(", SEEDED, "generator"],
  ["java/util/random/RandomGenerator.of(", SEEDED, "generator"],
  ["java/util/UUID.randomUUID(", SEEDED, "randomUUID"],
  ["java/lang/System.currentTimeMillis(", CLOCK, "currentTimeMillis"],
  ["java/lang/System.nanoTime(", CLOCK, "nanoTime"],
  ["java/time/Clock.system", CLOCK, "system"],
  ["java/time/Clock.tickMillis(", CLOCK, "tickMillis"],
  ["java/time/Clock.tickSeconds(", CLOCK, "tickSeconds"],
  ["java/time/Clock.tickMinutes(", CLOCK, "tickMinutes"],
  ["java/time/InstantSource.system(", CLOCK, "source"],
  ...["Instant", "OffsetTime", "Year", "YearMonth", "MonthDay", ...ZONED_TYPES].map((type) =>
    now(type),
  ),
  ...ZONED_TYPES.map((type) => now(type, "Ljava/time/ZoneId;")),
  ["java/util/Calendar.getInstance(", CLOCK, "calendar"],
  ["java/util/GregorianCalendar.getInstance(", CLOCK, "calendar"],
  ["java/lang/System.getProperty(", ENVIRONMENT, "getProperty"],
  ["java/lang/System.getenv(", ENVIRONMENT, "getenv"],
  ["java/lang/System.gc(", ENVIRONMENT, "gc"],
  ["java/awt/EventQueue.invoke", ENVIRONMENT, "runNow"],
  ["javax/swing/SwingUtilities.invoke", ENVIRONMENT, "runNow"],
  ["java/util/stream/StreamSupport.stream(Ljava/util/Spliterator;", ENVIRONMENT, "stream"],
  ["java/util/logging/Logger.getLogger(Ljava/lang/String;)", LOGGERS, "getLogger"],
  ["java/util/logging/Logger.getGlobal(", LOGGERS, "getGlobal"],
  ["java/util/logging/Logger.getAnonymousLogger()", LOGGERS, "getGlobal"],
  ["java/lang/System.getLogger(Ljava/lang/String;)", LOGGERS, "systemLogger"],
  ["java/util/Set.of(", ORDERED, "setOf"],
  ["java/util/Set.copyOf(", ORDERED, "setCopyOf"],
  ["java/util/Map.of(", ORDERED, "mapOf"],
  ["java/util/Map.ofEntries(", ORDERED, "mapOfEntries"],
  ["java/util/Map.copyOf(", ORDERED, "mapCopyOf"],
  ["java/util/stream/Collectors.toUnmodifiableSet(", ORDERED, "toSet"],
  ["java/util/stream/Collectors.toUnmodifiableMap(", ORDERED, "toMap"],
];

const STATIC_METHODS_BY_OWNER = groupBy(STATIC_METHODS, ([start]) => start.split(".")[0]);

/**
 * Only `new` is redirected to the subclass, so they can still be passed to the JDK's own methods.
 */
export const SUBCLASSES: ReadonlyMap<string, string> = new Map([
  ["java/util/Random", "grader/guest/SeededRandom"],
  ["java/util/Date", "grader/guest/SeededDate"],
  ["java/util/GregorianCalendar", "grader/guest/SeededCalendar"],
  ["java/util/logging/ConsoleHandler", "grader/guest/LogPrinter"],
]);

/** These cannot all be extended, so they are replaced wherever they are named. */
const GENERATORS =
  /(?<=^|L)java\/(util\/concurrent\/ThreadLocalRandom|security\/SecureRandom|util\/SplittableRandom)(?=$|;)/g;
const THREAD_LOCAL = /(?<=^|L)java\/lang\/(Inheritable)?ThreadLocal(?=$|;)/g;

export function replacementOf({ owner, name, descriptor }: MemberName): MemberName | undefined {
  const subclass = SUBCLASSES.get(owner);
  if (subclass && name === "<init>") return { owner: subclass, name, descriptor };
  const row = STATIC_METHODS_BY_OWNER.get(owner)?.find(([start]) =>
    `${owner}.${name}${descriptor}`.startsWith(start),
  );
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
    if (entry?.tag !== TAG.utf8 || !entry.bytes.includes("java/")) return;
    // Latin-1 carries every byte through unchanged.
    const text = entry.bytes
      .toString("latin1")
      .replace(GENERATORS, "grader/guest/SeededGenerator")
      .replace(THREAD_LOCAL, "grader/guest/LocalValue");
    pool.entries[index] = { tag: TAG.utf8, bytes: Buffer.from(text, "latin1") };
  });
  const subclass = SUBCLASSES.get(pool.className(file.superIndex));
  if (subclass) file.superIndex = pool.addClass(subclass);
}
