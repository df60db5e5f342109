/*
 * What student code may call. A class that is listed here gives no way to a file, a socket, a
 * process, a thread, reflection, or state that another student's code would see.
 */

function inPackage(name: string, classes: string): string[] {
  return classes
    .trim()
    .split(/\s+/)
    .map((simple) => `${name}/${simple}`);
}

/** With their nested classes. */
const WHOLE_CLASSES = new Set([
  ...inPackage(
    "java/lang",
    `Appendable AutoCloseable Boolean Byte Character CharSequence Cloneable Comparable Double Enum
     Float Integer IO Iterable Long Math Number Object Record Runnable Short StrictMath String
     StringBuffer StringBuilder Throwable Void`,
  ),
  ...inPackage(
    "java/util",
    `AbstractCollection AbstractList AbstractMap AbstractQueue AbstractSequentialList AbstractSet
     ArrayDeque ArrayList Arrays BitSet Calendar Collection Collections Comparator Date Deque
     Dictionary DoubleSummaryStatistics EnumMap EnumSet Enumeration Formatter GregorianCalendar
     HashMap HashSet Hashtable HexFormat IdentityHashMap IntSummaryStatistics Iterator
     LinkedHashMap LinkedHashSet LinkedList
     List ListIterator Locale LongSummaryStatistics Map NavigableMap NavigableSet Objects Optional
     OptionalDouble OptionalInt OptionalLong PrimitiveIterator PriorityQueue Queue Random
     RandomAccess Scanner SequencedCollection SequencedMap SequencedSet Set SortedMap SortedSet
     Spliterator SplittableRandom Stack StringJoiner StringTokenizer TreeMap TreeSet UUID Vector`,
  ),
  ...inPackage(
    "java/util/concurrent",
    `Callable ConcurrentHashMap ConcurrentLinkedDeque ConcurrentLinkedQueue ConcurrentMap
     CopyOnWriteArrayList ThreadLocalRandom TimeUnit atomic/AtomicBoolean atomic/AtomicInteger
     atomic/AtomicIntegerArray atomic/AtomicLong atomic/AtomicReference`,
  ),
  ...inPackage(
    "java/util/stream",
    "BaseStream Collector Collectors DoubleStream IntStream LongStream Stream",
  ),
  ...inPackage(
    "java/io",
    `BufferedReader BufferedWriter Closeable InputStream InputStreamReader OutputStreamWriter
     PrintWriter Reader Serializable StringReader StringWriter Writer`,
  ),
  ...inPackage("java/awt", "Color Dimension Point Polygon Rectangle"),
  ...inPackage(
    "java/text",
    `DateFormat DecimalFormat DecimalFormatSymbols Format MessageFormat Normalizer NumberFormat
     SimpleDateFormat`,
  ),
  ...inPackage(
    "java/time",
    `DayOfWeek Duration Instant LocalDate LocalDateTime LocalTime Month ZoneId ZoneOffset
     ZonedDateTime format/DateTimeFormatter temporal/ChronoUnit`,
  ),
  ...inPackage("java/nio/charset", "Charset StandardCharsets"),
  "java/security/SecureRandom",
]);

/** Its nested interfaces make generators that the seed does not reach. */
const GENERATOR = "java/util/random/RandomGenerator";

const WHOLE_PACKAGES = /^java\/(util\/function|util\/regex|math|awt\/geom)\/[\w$]+$/;
const EXCEPTIONS = /^java\/(lang|util|io)\/\w*(Exception|Error)$/;

/** Classes of which only these members are allowed. */
const SOME_MEMBERS = new Map([
  [
    "java/lang/System",
    /^(out|err|in|gc|arraycopy|lineSeparator|identityHashCode|currentTimeMillis|nanoTime)$/,
  ],
  [
    "java/lang/Class",
    /^(get(Simple|Canonical|Type|Package)?Name|getSuperclass|getEnumConstants|desiredAssertionStatus|isInstance|isAssignableFrom|isEnum|cast)$/,
  ],
  ["java/lang/StackTraceElement", /^get/],
  // Its constructors open files.
  ["java/io/PrintStream", /^(print|println|printf|format|append|write|flush|close|checkError)$/],
]);

/** Refused in every class, because a subclass inherits them. */
const REFUSED_MEMBERS = /^(parallel.*|wait|setDefault)$/;

const REFUSED_IN_CLASS = new Map([
  // These read system properties.
  ["java/lang/Boolean", /^getBoolean$/],
  ["java/lang/Integer", /^getInteger$/],
  ["java/lang/Long", /^getLong$/],
  ["java/awt/Color", /^(getColor|getColorSpace|createContext)$/],
  ["java/util/concurrent/TimeUnit", /^(sleep|timed.*)$/],
]);

/** Made from a name or a `File`, these write to the disk. */
const OPENS_FILE =
  /^java\/(io\/PrintWriter|util\/Formatter)\.<init>\(Ljava\/(lang\/String|io\/File);/;

const OBJECT_METHOD = /^(toString\(\)|hashCode\(\)|getClass\(\)|equals\(Ljava\/lang\/Object;\))/;

export function isObjectMethod(name: string, descriptor: string): boolean {
  return OBJECT_METHOD.test(name + descriptor);
}

export function allowsClass(owner: string): boolean {
  if (owner === GENERATOR) return true;
  const outermost = owner.split("$")[0];
  return WHOLE_CLASSES.has(outermost) || WHOLE_PACKAGES.test(owner) || EXCEPTIONS.test(owner);
}

export function allowsMember(owner: string, name: string, descriptor: string): boolean {
  const some = SOME_MEMBERS.get(owner);
  if (some) return some.test(name);
  // The bulk operations that take a threshold run on other threads.
  const bulk = owner === "java/util/concurrent/ConcurrentHashMap" && descriptor.startsWith("(J");
  const refused = bulk || REFUSED_MEMBERS.test(name) || REFUSED_IN_CLASS.get(owner)?.test(name);
  return allowsClass(owner) && !refused && !OPENS_FILE.test(`${owner}.${name}${descriptor}`);
}
