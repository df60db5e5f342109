import { wordsOf } from "../../../src/species/protocol/state-graph";
import { RecordedModel } from "../../../src/species/recording/model";

const node = (...transitions: [answer: number, next: number, chance: number][]) =>
  wordsOf([
    {
      mask: 0,
      input: 0,
      transitions: transitions.map(([answer, next, chance]) => ({ answer, next, chance })),
    },
  ]);

it("says when it has forgotten its beliefs, and still knows a situation again", () => {
  // Each answer says a little about which of two coins it was born with.
  const model = new RecordedModel({
    recordingVersion: 1,
    signature: { parameters: [], argumentLists: [[]] },
    settings: [],
    nodes: [
      node([0, 1, 0.5], [0, 2, 0.5]),
      node([0, 1, 0.50001], [1, 1, 0.49999]),
      node([0, 2, 0.49999], [1, 2, 0.50001]),
    ],
    looks: [0, 1, 2].map(() => [0, "?"]),
  });
  const first = model.act(model.born(0), 0);
  expect(model.hasForgotten).toBe(false);
  let choices = first;
  for (let move = 0; move < 51_000; move++) choices = model.act(choices.get(0).next, 0);
  expect(model.hasForgotten).toBe(true);
  const again = model.act(model.born(0), 0);
  expect(again === first).toBe(false);
  expect(again.situation).toBe(first.situation);
  expect(choices.situation).not.toBe(first.situation);
});
