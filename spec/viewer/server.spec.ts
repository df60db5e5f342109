import { request } from "node:http";
import { Viewer } from "../../src/viewer/server";

const asked: unknown[] = [];
const viewer = new Viewer({
  page: "worlds/critters/page",
  title: "<b>title",
  answer: async (question) => {
    asked.push(question);
    if (question === "fail") throw new Error("It failed.");
    return [question];
  },
});
let port: number;
beforeAll(async () => ({ port } = await viewer.listen(0)));
beforeEach(() => (asked.length = 0));
afterAll(() => viewer.close());

function send(path: string, headers: Record<string, string> = {}, body?: string) {
  const method = body === undefined ? "GET" : "POST";
  return new Promise<{ status?: number; text: string }>((resolve, reject) => {
    request({ host: "127.0.0.1", port, path, method, headers }, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      resolve({ status: response.statusCode, text });
    })
      .on("error", reject)
      .end(body);
  });
}

describe("the viewer's server", () => {
  it("serves its page, with the title as text", async () => {
    expect((await send("/?x=1")).text).toContain("<title>&lt;b&gt;title</title>");
    expect((await send("/main.js")).status).toBe(200);
    expect((await send("/main.css")).status).toBe(200);
  });

  it.each(["/package.json", "/../package.json", "/%2e%2e/main.js", "/main.js/", "/ask"])(
    "has nothing at %s",
    async (path) => expect((await send(path)).status).toBe(404),
  );

  it("passes JSON to the site and back, also through a forwarded port", async () => {
    const headers = { host: "localhost:9", origin: "http://localhost:9" };
    expect((await send("/ask", headers, '{"é":1}')).text).toBe('{"answer":[{"é":1}]}');
  });

  it.each<Record<string, string>>([
    { host: "other.example" },
    { host: "localhost.other.example" },
    { host: "other.example", origin: "http://other.example" },
    { origin: "http://other.example" },
    { origin: "http://127.0.0.1:9" },
    { origin: "null" },
    { "sec-fetch-site": "cross-site", "sec-fetch-dest": "script" },
  ])("refuses a request with %j", async (headers) => {
    for (const path of ["/", "/main.js", "/events"]) {
      expect((await send(path, headers)).status).toBe(403);
    }
    expect((await send("/ask", headers, "1")).status).toBe(403);
    expect(asked).toEqual([]);
  });

  it("answers a bad request with an error, and goes on", async () => {
    expect((await send("/ask", {}, "{")).status).toBe(400);
    expect((await send("/ask", {}, " ".repeat(9 * 2 ** 20))).status).toBe(413);
    expect(await send("/ask", {}, '"fail"')).toEqual({
      status: 500,
      text: '{"error":"It failed."}',
    });
    expect((await send("/ask", {}, "1")).status).toBe(200);
  });
});
