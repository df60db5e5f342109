import type { Language } from "../source/file";
import type { Host, HostBindings, HostSettings, Limits } from "./host";
import { SharedLock } from "./process/shared-lock";

/** The hosts of one run. Each starts only when a submission in its language comes up. */
export class Hosts {
  private readonly settings?: HostSettings;
  private java?: Promise<Host>;
  private script?: Promise<Host>;

  constructor(
    hostBindings: HostBindings | undefined,
    limits: Limits,
    size = 1,
    private readonly scriptSize = size,
  ) {
    this.settings = hostBindings && { hostBindings, limits, size, lock: new SharedLock() };
  }

  /** Rejects with a `HostError` where that language cannot run on this machine. */
  for(language: Language): Promise<Host> {
    const { settings } = this;
    if (settings === undefined) throw new Error("This world has no host bindings.");
    if (language === "java") {
      return (this.java ??= import("./java/host").then((java) => java.startJava(settings)));
    }
    return (this.script ??= import("./script/host").then(
      (script) => new script.ScriptHost({ ...settings, size: this.scriptSize }),
    ));
  }

  async close(): Promise<void> {
    const started = await Promise.allSettled([this.java, this.script].filter((host) => !!host));
    for (const host of started) if (host.status === "fulfilled") await host.value.close();
  }
}
