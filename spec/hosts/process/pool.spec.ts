import { SharedLock } from "../../../src/hosts/process/shared-lock";
import { Pool } from "../../../src/hosts/process/pool";
import { Writer } from "../../../src/hosts/process/wire";

const [ANSWER, LAST_WORDS, CRASH] = [0, 1, 2];

/** It does as each request's first number says, and replies with the second and its own id. */
const HOST = `
  const send = (...words) => require("fs").writeSync(1, Int32Array.of(4 * words.length, ...words));
  let input = Buffer.alloc(0);
  send();
  process.stdin.on("data", (chunk) => {
    for (input = Buffer.concat([input, chunk]); input.length >= 12; input = input.subarray(12)) {
      const order = input.readInt32LE(4);
      if (order !== ${CRASH}) send(order, input.readInt32LE(8), process.pid);
      if (order !== ${ANSWER}) process.exit(1);
    }
  });`;

async function outcomesOf(orders: number[]) {
  const pool = new Pool([{ file: process.execPath, args: ["-e", HOST] }], 1, new SharedLock(), 16);
  const asked = orders.map((order, index) =>
    pool.send(new Writer().int(order).int(index).frame(), 60_000, (reply) => ({
      index: reply.int(),
      host: reply.int(),
    })),
  );
  const outcomes = await Promise.allSettled(asked);
  await pool.close();
  return outcomes.map((one) => (one.status === "fulfilled" ? one.value : one.reason));
}

describe("requests that wait behind each other in one host", () => {
  it("each get their own reply", async () => {
    const replies = await outcomesOf(Array(40).fill(ANSWER));
    expect(replies.map(({ index }) => index)).toEqual([...Array(40).keys()]);
    expect(new Set(replies.map(({ host }) => host)).size).toBe(1);
  });

  it("are not blamed, however many before them end their hosts", async () => {
    const replies = await outcomesOf([...Array(7).fill(LAST_WORDS), ANSWER]);
    expect(replies.map(({ index }) => index)).toEqual([...Array(8).keys()]);
  });

  it("are answered though one among them crashes every host", async () => {
    expect(await outcomesOf([ANSWER, CRASH, ANSWER])).toMatchObject([
      { index: 0 },
      { message: expect.stringContaining("ended early") },
      { index: 2 },
    ]);
  });
});
