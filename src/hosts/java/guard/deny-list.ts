import type { MemberName } from "./class-file";

/*
 * Calls that are known to reach outside the program. Reaching one fails a check. A call that is on
 * neither list is not run either, but a person decides what it costs.
 *
 * Each pattern is matched against `owner.name(descriptor)`.
 */

const FILES = [
  /^java\/io\/(File(?!NotFound|\.(path)?[sS]eparator)|RandomAccessFile|Console)/,
  /^java\/(io\/Print(Writer|Stream)|util\/Formatter)\.<init>\(Ljava\/(lang\/String|io\/File);/,
  /^java\/nio\/(file|channels)\//,
  /^java\/util\/(zip\/ZipFile|jar\/JarFile|prefs\/|logging\/FileHandler)/,
  /^javax\/imageio\//,
];

const NETWORK = [
  /^java\/net\/(?!URI|URL(En|De)coder)/,
  /^(javax\/(net|naming)|java\/rmi|com\/sun\/net)\//,
  /^java\/(sql\/DriverManager|util\/logging\/SocketHandler)/,
];

const PROCESSES = [
  /^java\/lang\/Process/,
  /^java\/lang\/(System|Runtime)\.(exit|halt|exec|load|console|inheritedChannel|addShutdownHook)/,
];

const THREADS = [
  /^java\/lang\/Thread(Group)?\.(<init>|start|sleep|join|of[A-Z])/,
  /^java\/util\/(Timer\.|concurrent\/(\w*Executor|ForkJoin|SubmissionPublisher))/,
  /^java\/util\/concurrent\/(TimeUnit\.(sleep|timed)|Completable\w+\.\w*(Async|Timeout|Executor))/,
  // The bulk operations that take a threshold.
  /^java\/util\/concurrent\/ConcurrentHashMap\.\w+\(J/,
  /\.(parallel\w*|wait)\(/,
];

const WINDOWS = [
  /^javax\/swing\/(J[A-Z]|SwingUtilities|SwingWorker|Timer)/,
  /^java\/awt\/(Frame|Window|\w*Dialog|Toolkit|Robot|Desktop|EventQueue|MouseInfo|SystemTray)\./,
  /^(javafx|javax\/sound)\//,
];

const REFLECTION = [
  /^java\/lang\/(reflect\/(?!Array\.|Modifier\.)|invoke\/|ClassLoader)/,
  /^java\/lang\/Class\.(forName|newInstance|getClassLoader|getResource|getRecordComponents)/,
  /^java\/lang\/Class\.get(Declared)?(Field|Method|Constructor)/,
  /^(sun\/(misc|reflect)\/|java\/util\/ServiceLoader)/,
];

/** The grader's own classes, some of which the API needs and so students can compile against. */
const GRADER = [/^grader\//];

const DENIED = new RegExp(
  [FILES, NETWORK, PROCESSES, THREADS, WINDOWS, REFLECTION, GRADER]
    .flatMap((group) => group.map(({ source }) => source))
    .join("|"),
);

export function isDenied({ owner, name, descriptor }: MemberName): boolean {
  return DENIED.test(`${owner}.${name}${descriptor}`);
}
