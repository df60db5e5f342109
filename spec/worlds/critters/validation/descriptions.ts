import fc from "fast-check";
import type { EditionName } from "../../../../src/worlds/critters/engine/edition";
import { ACTIONS, HEADINGS, NEIGHBORS, SIDES } from "../../../../src/worlds/critters/engine/view";

/* Random species, as an instructor would write them in a file. */

const action = fc.constantFrom(...ACTIONS);
const some = (names: readonly string[]) => fc.subarray([...names], { minLength: 1, maxLength: 2 });
const field = (name: string, value: fc.Arbitrary<unknown>) => fc.tuple(fc.constant(name), value);

function condition(edition: EditionName) {
  const count = fc.nat(4);
  const extras = {
    "infect-count": [
      field("infectCount", fc.oneof(fc.record({ atLeast: count }), fc.record({ atMost: count }))),
    ],
    threat: SIDES.map((side) => field(`${side}Threat`, fc.boolean())),
    "neighbor-direction": SIDES.map((side) => field(`${side}Direction`, some(HEADINGS))),
  }[edition];
  const any = fc.oneof(
    field("front", some(NEIGHBORS)),
    fc.oneof(...SIDES.map((side) => field(side, some(NEIGHBORS)))),
    field("direction", some(HEADINGS)),
    fc.oneof(...extras),
  );
  return fc.array(any, { minLength: 1, maxLength: 3 }).map(Object.fromEntries);
}

const answer = fc.oneof(
  fc.record({ do: action }),
  fc.record({ cycle: fc.array(action, { minLength: 2, maxLength: 6 }) }),
  fc.record({
    oneOf: fc.dictionary(action, fc.integer({ min: 1, max: 4 }), { minKeys: 2, maxKeys: 3 }),
  }),
);

export function rule(edition: EditionName) {
  const when = fc.array(condition(edition), { minLength: 1, maxLength: 2 });
  return fc.tuple(when, answer).map(([when, then]) => ({ when, ...then }));
}

function look(values: string[]) {
  const value = fc.constantFrom(...values);
  const every = fc.integer({ min: 1, max: 7 });
  const oneOf = fc.shuffledSubarray(values, { minLength: 2 });
  const repeats = fc.constantFrom("allowed", "forbidden", "either");
  return fc.oneof(
    value,
    fc.record({ ifTrue: value, ifFalse: value }),
    fc.record({ cycle: fc.array(value, { minLength: 2, maxLength: 4 }), every }),
    fc.record({ oneOf, every, repeats }, { requiredKeys: ["oneOf"] }),
    fc.record({ first: value, afterInfecting: value }),
  );
}

export function description(edition: EditionName) {
  return fc.record({
    flag: fc.constant("big"),
    color: look(["RED", "GREEN", "BLUE", "#123456"]),
    text: look(["a", "b", "/", "\\"]),
    moves: fc
      .tuple(fc.array(rule(edition), { minLength: 1, maxLength: 4 }), answer)
      .map(([rules, last]) => [...rules, last]),
  });
}
