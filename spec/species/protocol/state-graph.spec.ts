import { Reader, Writer } from "../../../src/hosts/process/wire";
import { CERTAIN, readGraph } from "../../../src/species/protocol/state-graph";

function read(root: number, ...nodes: number[][]) {
  const reply = new Writer().int(root).int(5);
  reply.list(nodes, (words) => reply.ints(words));
  reply.int(2).int(255).int(1).text("L").int(-1).int(0).text("");
  return readGraph(new Reader(reply.frame().subarray(4)));
}

describe("a graph on the wire", () => {
  it("is read into branches and their transitions", () => {
    const birth = { mask: 1, input: 0, transitions: [{ answer: 0, next: 0, chance: 1 }] };
    const toss = [
      { answer: 1, next: 0, chance: 0.25 },
      { answer: 2, next: -1, chance: 0.75 },
    ];
    const words = [3, 2, 2, 1, 0, CERTAIN / 4, 2, -1, 0.75 * CERTAIN, 3, 1, 0];
    expect(read(1, words, [1, 0, 1, 0, 0, CERTAIN])).toEqual({
      nodes: [
        [
          { mask: 3, input: 2, transitions: toss },
          { mask: 3, input: 1, transitions: [] },
        ],
        [birth],
      ],
      births: [birth],
      marks: new Set(["shared", "seeded"]),
      looks: [
        [255, "L"],
        [null, null],
      ],
      digest: expect.any(String),
    });
  });

  it("has the digest of an equal graph, and of no other", () => {
    const digestOf = (root: number, answer: number) =>
      read(root, [1, 0, 1, answer, 0, CERTAIN]).digest;
    expect(digestOf(0, 1)).toBe(digestOf(0, 1));
    expect(new Set([digestOf(0, 1), digestOf(0, 2), digestOf(1, 1)]).size).toBe(3);
  });

  it("has no births when the host did not get so far", () => {
    expect(read(0).births).toEqual([]);
  });

  it.each([[[3, 0, 1, 0, 0]], [[3, 0, -1]], [[3, 0]]])(
    "is an error when a branch is %j",
    (words) => {
      expect(() => read(0, words).nodes).toThrow();
    },
  );
});
