import type { MemberName } from "./class-file";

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
     Float InheritableThreadLocal Integer IO Iterable Long Math Number Object Readable Record Runnable Short
     StackTraceElement StrictMath String StringBuffer StringBuilder ThreadLocal Throwable Void
     reflect/Array`,
  ),
  ...inPackage(
    "java/util",
    `AbstractCollection AbstractList AbstractMap AbstractQueue AbstractSequentialList AbstractSet
     ArrayDeque ArrayList Arrays Base64 BitSet Calendar Collection Collections Comparator Currency
     Date Deque Dictionary DoubleSummaryStatistics EnumMap EnumSet Enumeration EventObject Formatter
     GregorianCalendar HashMap HashSet Hashtable HexFormat IdentityHashMap IntSummaryStatistics
     Iterator LinkedHashMap LinkedHashSet LinkedList List ListIterator Locale LongSummaryStatistics
     Map NavigableMap NavigableSet Objects Observable Observer Optional OptionalDouble OptionalInt
     OptionalLong PrimitiveIterator PriorityQueue Properties Queue Random RandomAccess Scanner
     SequencedCollection SequencedMap SequencedSet Set SortedMap SortedSet Spliterator Spliterators
     SplittableRandom Stack StringJoiner StringTokenizer TimeZone TreeMap TreeSet UUID Vector
     WeakHashMap logging/ConsoleHandler logging/Filter logging/Formatter logging/Handler
     zip/Adler32 zip/CRC32 zip/Checksum`,
  ),
  // A call that blocks is stopped by the watchdog, as an endless loop is.
  ...inPackage(
    "java/util/concurrent",
    `ArrayBlockingQueue BlockingDeque BlockingQueue Callable ConcurrentHashMap ConcurrentLinkedDeque
     ConcurrentLinkedQueue ConcurrentMap ConcurrentNavigableMap ConcurrentSkipListMap
     ConcurrentSkipListSet CopyOnWriteArrayList CopyOnWriteArraySet CountDownLatch
     LinkedBlockingDeque LinkedBlockingQueue LinkedTransferQueue PriorityBlockingQueue Semaphore
     ThreadLocalRandom TimeUnit TransferQueue locks/Lock locks/ReadWriteLock locks/ReentrantLock
     locks/ReentrantReadWriteLock locks/StampedLock`,
  ),
  ...inPackage(
    "java/util/stream",
    "BaseStream Collector Collectors DoubleStream IntStream LongStream Stream",
  ),
  ...inPackage(
    "java/io",
    `BufferedInputStream BufferedOutputStream BufferedReader BufferedWriter ByteArrayInputStream
     ByteArrayOutputStream CharArrayReader CharArrayWriter Closeable DataInputStream
     DataOutputStream Flushable InputStream InputStreamReader OutputStream OutputStreamWriter
     PrintStream PrintWriter Reader Serializable StreamTokenizer StringReader StringWriter Writer`,
  ),
  ...inPackage("java/awt", "Color Dimension Insets Point Polygon Rectangle Shape"),
  ...inPackage("java/beans", "PropertyChangeEvent PropertyChangeListener PropertyChangeSupport"),
  ...inPackage("java/nio/charset", "Charset StandardCharsets"),
  ...inPackage("java/security", "MessageDigest SecureRandom"),
]);

const WHOLE_PACKAGES =
  /^java\/(awt\/geom|math|text|time(\/format|\/temporal)?|util\/(function|regex))\/[\w$]+$/;

const CLASS_FAMILIES = [
  /^java\/(io|lang|security|util(\/concurrent)?)\/\w*(Exception|Error)$/,
  /^java\/nio\/(ByteOrder|(Byte|Char|Short|Int|Long|Float|Double)?Buffer)$/,
  // The field updaters use reflection.
  /^java\/util\/concurrent\/atomic\/(?!\w*FieldUpdater)\w+$/,
  // Without its nested interfaces, which make generators that the seed does not reach.
  /^java\/util\/random\/RandomGenerator$/,
  /^java\/lang\/System\$Logger(\$Level)?$/,
];

/** Classes of which only these members are allowed, besides those that retargets.ts replaces. */
const SOME_MEMBERS = new Map([
  ["java/lang/System", /^(out|err|in|arraycopy|lineSeparator|identityHashCode)$/],
  [
    "java/lang/Class",
    /^(get(Simple|Canonical|Type|Package)?Name|get(Superclass|Interfaces|EnumConstants|ComponentType|Modifiers|(Enclosing|Declaring)Class)|desiredAssertionStatus|is[A-Z]\w+|cast|asSubclass)$/,
  ],
  ["java/io/File", /^(separator|pathSeparator)(Char)?$/],
  ["java/lang/Runtime", /^getRuntime$/],
  [
    "java/lang/Thread",
    /^(currentThread|getName|getStackTrace|isInterrupted|holdsLock|yield|onSpinWait)$/,
  ],
  [
    "java/util/logging/Logger",
    /^(severe|warning|info|config|fine|finer|finest|logp?|entering|exiting|throwing|isLoggable|getName|getParent|getHandlers|(add|remove)Handler|[gs]et(Level|Filter|UseParentHandlers))$/,
  ],
  ["java/util/logging/Level", /^([A-Z]+|intValue|getName|getLocalizedName|parse)$/],
  ["java/util/logging/LogRecord", /^get(Level|Message|LoggerName|Parameters|Thrown)$/],
  ["java/util/logging/SimpleFormatter", /^<init>$/],
]);

/** Left out of every class, because a subclass inherits them. */
const EXCLUDED_MEMBERS = /^(setDefault|allocateDirect|loadFromXML|storeToXML)$/;

const EXCLUDED_IN_CLASS = new Map([
  ["java/awt/Color", /^(getColorSpace|createContext)$/],
  // These read the real clock. A subclass can reach them under a name that retargets.ts misses.
  ["java/time/Clock", /^(system|tick[A-Z])/],
  ["java/time/InstantSource", /^system$/],
  ["java/util/logging/Formatter", /^format$/],
]);

const OBJECT_METHOD = /^(toString\(\)|hashCode\(\)|getClass\(\)|equals\(Ljava\/lang\/Object;\))/;

export function isObjectMethod(name: string, descriptor: string): boolean {
  return OBJECT_METHOD.test(name + descriptor);
}

function allowsWholeClass(owner: string): boolean {
  return (
    WHOLE_CLASSES.has(owner.split("$")[0]) ||
    WHOLE_PACKAGES.test(owner) ||
    CLASS_FAMILIES.some((family) => family.test(owner))
  );
}

export function allowsNew(owner: string): boolean {
  return SOME_MEMBERS.get(owner)?.test("<init>") ?? allowsWholeClass(owner);
}

/** The deny-list comes first: it also holds members of the classes that are listed here. */
export function allowsMember({ owner, name, descriptor }: MemberName): boolean {
  const some = SOME_MEMBERS.get(owner);
  if (some) return some.test(name);
  const readsRealClock = name === "now" && !descriptor.startsWith("(Ljava/time/Clock;)");
  const excluded = EXCLUDED_MEMBERS.test(name) || EXCLUDED_IN_CLASS.get(owner)?.test(name);
  return allowsWholeClass(owner) && !excluded && !readsRealClock;
}
