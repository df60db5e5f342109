import type { Language } from "../source/file";
import type { Host, HostBindings, HostSettings, Limits } from "./host";
import { type Resources, spareResources, tooFew } from "./process/resources";
import { SharedLock } from "./process/shared-lock";

/** A Java host is two JVMs. The files are their pipes, and those that are open as they start. */
const JAVA_NEEDS: Resources = { processes: 40, files: 12 };
const SCRIPT_NEEDS: Resources = { processes: 16, files: 6 };

/** The hosts of one run. Each starts only when a submission in its language comes up. */
export class Hosts {
  private readonly settings?: HostSettings;
  private java?: Promise<Host>;
  private script?: Promise<Host>;
  private spare?: Resources;
  private closed = false;

  constructor(
    hostBindings: HostBindings | undefined,
    limits: Limits,
    size = 1,
    private readonly scriptSize = size,
  ) {
    this.settings = hostBindings && { hostBindings, limits, size, lock: new SharedLock() };
  }

  /**
   * Rejects with a `HostError` where that language cannot run on this machine, and with a
   * `UsageError` where the machine has no room for a host.
   */
  for(language: Language): Promise<Host> {
    const { settings } = this;
    if (settings === undefined) throw new Error("This world has no host bindings.");
    // A host that started now would keep the process alive.
    if (this.closed) return Promise.reject(new Error("The hosts are closed."));
    if (language === "java") {
      return (this.java ??= import("./java/host").then((java) =>
        java.startJava({ ...settings, size: this.reserve(JAVA_NEEDS, settings.size) }),
      ));
    }
    return (this.script ??= import("./script/host").then(
      (script) =>
        new script.ScriptHost({ ...settings, size: this.reserve(SCRIPT_NEEDS, this.scriptSize) }),
    ));
  }

  async close(): Promise<void> {
    this.closed = true;
    const started = await Promise.allSettled([this.java, this.script].filter((host) => !!host));
    for (const host of started) if (host.status === "fulfilled") await host.value.close();
  }

  /** How many hosts to run: as many as are wanted and fit in half of what is spare, or else one. */
  private reserve(needs: Resources, wanted: number): number {
    const spare = (this.spare ??= spareResources());
    const kinds = ["processes", "files"] as const;
    const lacking = kinds.find((kind) => spare[kind] < needs[kind]);
    if (lacking) throw tooFew(lacking);
    const fitting = kinds.map((kind) => Math.floor(spare[kind] / 2 / needs[kind]));
    const size = Math.max(1, Math.min(wanted, ...fitting));
    this.spare = {
      processes: spare.processes - size * needs.processes,
      files: spare.files - size * needs.files,
    };
    return size;
  }
}
