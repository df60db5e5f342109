import { HostError } from "../../../../hosts/fault";
import type { Host, Limits } from "../../../../hosts/host";
import { Hosts } from "../../../../hosts/hosts";
import { packagePath } from "../../../../package-root";
import type { Language } from "../../../../source/file";
import { hostBindingsFor } from "../../remote/host-bindings";

/** The key of the Java host that plays whole rounds. Hosts with a number answer single calls. */
export const WHOLE_ROUNDS = "whole rounds";
export type ProcessKey = number | typeof WHOLE_ROUNDS;

/**
 * The processes in which live worlds play. They start when first needed, and hold one world at a
 * time: a world that another has replaced is played again from its seed when it is next used.
 */
export class LiveHosts {
  private readonly byKey = new Map<ProcessKey, Hosts>();
  private worlds = 0;
  private closed = false;

  constructor(private readonly limits: Limits) {}

  /** A number by which a host knows whether it still holds a world. */
  newWorld(): number {
    return ++this.worlds;
  }

  /** Called before every round, including each one that is played again. */
  beginRound(): void {}

  /** Species with different keys never share a process. */
  host(language: Language, key: ProcessKey): Promise<Host> {
    if (this.closed) return Promise.reject(new HostError("The hosts were closed."));
    const known = this.byKey.get(key);
    if (known) return known.for(language);
    const { java, script } = hostBindingsFor();
    const hostBindings = {
      java: { ...java, driver: key === WHOLE_ROUNDS ? "RoundDriver" : "LiveDriver" },
      script: {
        ...script,
        driver: packagePath("dist/worlds/critters/drivers/script/live-driver.js"),
      },
    };
    const hosts = new Hosts(hostBindings, this.limits);
    this.byKey.set(key, hosts);
    return hosts.for(language);
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.byKey.values()].map((hosts) => hosts.close()));
  }
}
