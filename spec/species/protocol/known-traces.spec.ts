import { KnownTraces } from "../../../src/species/protocol/known-traces";

const answers = () => Int32Array.from({ length: 200 }, (_, step) => step % 4);
const given = (changes = {}) => ({
  answers: answers(),
  texts: ["L"],
  faults: new Map(),
  draws: 1,
  seedings: 0,
  clockReads: 0,
  ...changes,
});
const newTrace = () => ({});

it("gives one trace for the same answers to one scenario, and another for another scenario", () => {
  const [known, scenario] = [new KnownTraces(), {}];
  const first = known.traceFor(scenario, given(), newTrace);
  expect(known.traceFor(scenario, given(), newTrace)).toBe(first);
  expect(known.traceFor({}, given(), newTrace)).not.toBe(first);
});

it.each([
  ["last answer", { answers: answers().with(199, 0) }],
  ["text", { texts: ["l"] }],
  ["number of texts", { texts: ["L", "l"] }],
  ["number of draws", { draws: 0 }],
  ["number of seeds", { seedings: 1 }],
  ["number of clock readings", { clockReads: 1 }],
])("never gives one student's trace to another whose %s differs", (_, changes) => {
  const [known, scenario] = [new KnownTraces(), {}];
  const first = known.traceFor(scenario, given(), newTrace);
  expect(known.traceFor(scenario, given(changes), newTrace)).not.toBe(first);
});

it("shares no trace that has a fault, and verifies a world again if its digest differs", () => {
  const [known, world] = [new KnownTraces(), {}];
  const faulty = () => given({ faults: new Map([[3, { kind: "exception" }]]) });
  expect(known.traceFor(world, faulty(), newTrace)).not.toBe(
    known.traceFor(world, faulty(), newTrace),
  );
  expect(known.traceFor(world, given(), newTrace, 1)).not.toBe(
    known.traceFor(world, given(), newTrace, 2),
  );
});

it("lets go of its traces once they are costly to keep", () => {
  let areCostly = false;
  const [known, scenario] = [new KnownTraces(() => areCostly), {}];
  const traceFor = () => known.traceFor(scenario, given(), newTrace);
  const first = traceFor();
  areCostly = true;
  expect(traceFor()).not.toBe(traceFor());
  areCostly = false;
  expect(traceFor()).not.toBe(first);
});

it("keeps the answers that come often, and forgets the rest", () => {
  const [known, scenario] = [new KnownTraces(), {}];
  const traceFor = (draws) => known.traceFor(scenario, given({ draws }), newTrace);
  const [usual, rare] = [traceFor(0), traceFor(1)];
  for (let draws = 2; draws < 20; draws++) {
    traceFor(draws);
    expect(traceFor(0)).toBe(usual);
  }
  expect(traceFor(1)).not.toBe(rare);
});
