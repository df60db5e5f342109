import type { Host } from "../../../hosts/host";
import type { Language } from "../../../source/file";
import { LiveHosts, type ProcessKey } from "../simulation/live/live-hosts";

const MOST_CHARACTERS = 2000;

/** Hosts that keep what students' code prints, since printing is how a beginner debugs. */
export class CapturingHosts extends LiveHosts {
  private printed = "";

  override beginRound(): void {
    this.printed = "";
  }

  override async host(language: Language, room: ProcessKey): Promise<Host> {
    const host = await super.host(language, room);
    return {
      build: (catalogue, wanted) => host.build(catalogue, wanted),
      close: () => host.close(),
      run: async (request) => {
        const outcome = await host.run(request);
        if (this.printed.length <= MOST_CHARACTERS) this.printed += outcome.output;
        return outcome;
      },
    };
  }

  /** The start of what was printed in the latest round. */
  lastPrinted(): string {
    const { printed } = this;
    return printed.length > MOST_CHARACTERS ? `${printed.slice(0, MOST_CHARACTERS)}…` : printed;
  }
}
