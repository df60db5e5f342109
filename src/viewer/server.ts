import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { bundleOf } from "./bundle";
import { htmlOf } from "./html";
import { FRAMED, type Reply, ROUTES } from "./routes";

export interface Site {
  /** The folder under `src` that holds the page's `main.tsx`. */
  readonly page: string;
  readonly title: string;
  /** `query` is that of the page's address. */
  answer(request: unknown, query: URLSearchParams): Promise<unknown>;
}

const LOOPBACK = "127.0.0.1";
const MOST_REQUEST_BYTES = 8 * 2 ** 20;

const POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data: blob:";

const HEADERS = {
  "cache-control": "no-store",
  "content-security-policy": `${POLICY}; frame-ancestors 'none'`,
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

function send(
  response: ServerResponse,
  status: number,
  type: string,
  body: string,
  more: object = {},
): void {
  response
    .writeHead(status, { ...HEADERS, ...more, "content-type": `${type}; charset=utf-8` })
    .end(body);
}

function reply(response: ServerResponse, status: number, body: Reply): void {
  send(response, status, "application/json", JSON.stringify(body));
}

/**
 * Another site can point a name of its own at loopback, which only the `Host` header shows. Any port is
 * allowed there, because a forwarded one need not keep its number.
 */
function isOwn({ headers }: IncomingMessage): boolean {
  const { host = "", origin } = headers;
  if (!/^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i.test(host)) return false;
  if (origin !== undefined) return origin.toLowerCase() === `http://${host.toLowerCase()}`;
  const foreign = ["cross-site", "same-site"].includes(String(headers["sec-fetch-site"]));
  return !foreign || headers["sec-fetch-dest"] === "document";
}

/** Returns nothing if the body is too long. */
async function bodyOf(request: IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes <= MOST_REQUEST_BYTES) chunks.push(chunk);
  }
  return bytes > MOST_REQUEST_BYTES ? undefined : Buffer.concat(chunks).toString();
}

/** By name, relative to the page's address. */
function filesOf({ page, title }: Site): Map<string, readonly [type: string, body: string]> {
  const { script, style } = bundleOf(page);
  const html = htmlOf(
    title,
    '<link rel="stylesheet" href="main.css">',
    '<script src="main.js"></script>',
  );
  return new Map([
    ["", ["text/html", html]],
    ["main.js", ["text/javascript", script]],
    ["main.css", ["text/css", style]],
  ]);
}

interface Served {
  /** Its address, which ends in a slash. */
  readonly base: string;
  readonly site: Site;
  readonly files: ReturnType<typeof filesOf>;
}

/** Serves one page to this machine. No request is ever turned into a path on the disk. */
export class Viewer {
  private readonly server: Server;
  private readonly main: Served;
  private readonly framed?: Served;
  private readonly listeners = new Set<ServerResponse>();

  /** `framed` is a second page, which only the first may show in a frame. */
  constructor(site: Site, framed?: Site) {
    this.main = { base: "/", site, files: filesOf(site) };
    this.framed = framed && { base: FRAMED, site: framed, files: filesOf(framed) };
    this.server = createServer((request, response) => {
      this.route(request, response).catch((error: unknown) => {
        reply(response, 500, { error: error instanceof Error ? error.message : String(error) });
      });
    });
  }

  /** Takes any free port where `wanted` is 0 or cannot be had. */
  async listen(wanted: number): Promise<{ url: string; port: number }> {
    try {
      await once(this.server.listen(wanted, LOOPBACK), "listening");
    } catch (error) {
      if (wanted === 0) throw error;
      return this.listen(0);
    }
    const { port } = this.server.address() as AddressInfo;
    return { url: `http://${LOOPBACK}:${port}/`, port };
  }

  announceSave(): void {
    for (const listener of this.listeners) listener.write("event: saved\ndata: {}\n\n");
  }

  close(): Promise<void> {
    return new Promise((resolve) => {
      this.server.close(() => resolve());
      this.server.closeAllConnections();
    });
  }

  private async route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isOwn(request)) return reply(response, 403, { error: "Only its own page may ask this." });
    const { method = "", url = "" } = request;
    const [path] = url.split("?");
    const isFramed = this.framed !== undefined && path.startsWith(FRAMED);
    const { base, site, files } = (isFramed && this.framed) || this.main;
    const name = path.slice(base.length);
    const file = files.get(name);
    if (method === "POST" && name === ROUTES.ask) {
      const query = new URLSearchParams(url.slice(path.length));
      return this.answer(request, response, (question) => site.answer(question, query));
    }
    if (method === "GET" && name === ROUTES.events && !isFramed) return this.subscribe(response);
    if (file && ["GET", "HEAD"].includes(method)) {
      const framing = { "content-security-policy": `${POLICY}; frame-ancestors 'self'` };
      return send(response, 200, ...file, isFramed ? framing : {});
    }
    reply(response, 404, { error: "There is no such page." });
  }

  private async answer(
    request: IncomingMessage,
    response: ServerResponse,
    answer: (question: unknown) => Promise<unknown>,
  ): Promise<void> {
    const body = await bodyOf(request);
    if (body === undefined) return reply(response, 413, { error: "The request is too large." });
    let question: unknown;
    try {
      question = JSON.parse(body);
    } catch {
      return reply(response, 400, { error: "The request is not JSON." });
    }
    reply(response, 200, { answer: await answer(question) });
  }

  private subscribe(response: ServerResponse): void {
    response.writeHead(200, { ...HEADERS, "content-type": "text/event-stream" }).flushHeaders();
    this.listeners.add(response);
    response.on("close", () => this.listeners.delete(response));
  }
}
