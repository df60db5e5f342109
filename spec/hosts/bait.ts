import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";

/** A file that misbehaving code tries to make, and a loopback server that it tries to call. */
export async function setBait() {
  const folder = mkdtempSync(path.join(tmpdir(), "critter-bait-"));
  const marker = path.join(folder, "marker");
  let called = false;
  const server = createServer((socket) => {
    called = true;
    socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    marker,
    port: (server.address() as AddressInfo).port,
    traces: () => [...(existsSync(marker) ? ["file"] : []), ...(called ? ["connection"] : [])],
    remove() {
      server.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type Bait = Awaited<ReturnType<typeof setBait>>;
