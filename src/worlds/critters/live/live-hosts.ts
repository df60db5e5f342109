import { HostError } from "../../../hosts/fault";
import type { Host, Limits } from "../../../hosts/host";
import { Hosts } from "../../../hosts/hosts";
import { packagePath } from "../../../package-root";
import type { Language } from "../../../source/file";
import type { EditionName } from "../engine/edition";
import { kitFor } from "../hosted/kit";

/**
 * The processes in which live worlds play. They start when first needed, and hold one world at a
 * time: a world that another has pushed out is played again from its seed when it is next used.
 */
export class LiveHosts {
  private readonly rooms: Hosts[] = [];
  private worlds = 0;
  private closed = false;

  constructor(
    private readonly edition: EditionName,
    private readonly limits: Limits,
  ) {}

  /** A number by which a host knows whether it still holds a world. */
  newWorld(): number {
    return ++this.worlds;
  }

  /** Species in different rooms never share a process. */
  host(language: Language, room: number): Promise<Host> {
    if (this.closed) return Promise.reject(new HostError("The hosts were closed."));
    const { java, script } = kitFor(this.edition);
    const kit = {
      java: { ...java, driver: "LiveDriver" },
      script: { ...script, driver: packagePath("dist/worlds/critters/live/script-driver.js") },
    };
    return (this.rooms[room] ??= new Hosts(kit, this.limits)).for(language);
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all(this.rooms.map((hosts) => hosts.close()));
  }
}
