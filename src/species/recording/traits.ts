import { SearchQueue } from "../../verification/search-queue";
import { GETTERS, type Method, MOVE } from "../api/methods";
import { callIn } from "../protocol/state-graph";
import { type Belief, type Choices, RecordedModel } from "./model";
import type { Recording } from "./recording";

/** What a model is like, as far as it decides which checks and scenarios a species gets. */
export interface Traits {
  /** The methods whose answer can be left to chance. */
  readonly random: ReadonlySet<Method>;
  /** Those of them that choose among three or more values and, for moves, keep to the choice. */
  readonly holdingChoices: ReadonlySet<Method>;
  /** The methods whose answers change within a life, other than with what the critter sees. */
  readonly changing: ReadonlySet<Method>;
  readonly usingArguments: ReadonlySet<Method>;
}

const MOST_PAIRS = 4000;

function oddsInWords(choices: Choices): string {
  return [...choices]
    .map(([value, { chance }]) => `${value}:${chance.toFixed(4)}`)
    .sort()
    .join();
}

function inputsFor({ nodes }: RecordedModel, ...beliefs: readonly Belief[]): number[] {
  const branches = beliefs.flatMap(({ states }) =>
    [...states.keys()].flatMap((state) => nodes[state] ?? []),
  );
  return [...new Set(branches.map(({ input }) => input))];
}

/** Runs the first birth beside each other one, and gives the methods that tell them apart. */
function methodsUsingArguments(model: RecordedModel): Set<Method> {
  const found = new Set<Method>();
  const others = model.recording.signature.argumentLists.map((_, list) => [
    model.born(0),
    model.born(list),
  ]);
  const queue = new SearchQueue<Belief[]>(
    (pair) => pair.map(({ key }) => key).join("|"),
    others.slice(1),
  );
  for (const pair of queue) {
    for (const getter of GETTERS) {
      if (new Set(pair.map((one) => oddsInWords(model.look(one, getter)))).size > 1)
        found.add(getter);
    }
    for (const input of queue.size < MOST_PAIRS ? inputsFor(model, ...pair) : []) {
      const [a, b] = pair.map((one) => model.act(one, input));
      if (!a || !b) continue;
      if (oddsInWords(a) !== oddsInWords(b)) found.add(callIn(input).method);
      const [[first], [second]] = [a.values(), b.values()];
      for (const [answer, { next }] of a) queue.add([next, (b.get(answer) ?? second).next]);
      queue.add([first.next, second.next]);
    }
  }
  return found;
}

export function traitsOf(model: RecordedModel): Traits {
  const [random, holdingChoices, changing] = [
    new Set<Method>(),
    new Set<Method>(),
    new Set<Method>(),
  ];
  const births = model.recording.signature.argumentLists.map((_, list) => model.born(list));
  const queue = new SearchQueue<Belief>(({ key }) => key, births);
  for (const belief of queue) {
    for (const getter of GETTERS) {
      const { size } = model.look(belief, getter);
      if (size > 1) random.add(getter);
      if (size > 2) holdingChoices.add(getter);
    }
    for (const input of queue.size < MOST_PAIRS ? inputsFor(model, belief) : []) {
      const { method } = callIn(input);
      const choices = model.act(belief, input) ?? new Map<never, never>();
      if (choices.size > 1) random.add(method);
      for (const { next } of choices.values()) {
        queue.add(next);
        if (method === MOVE && choices.size > 2 && model.act(next, input)?.size === 1)
          holdingChoices.add(method);
      }
    }
  }
  model.nodes.slice(1).forEach((node, index) => {
    for (const { next } of node.flatMap(({ transitions }) => transitions)) {
      for (const getter of GETTERS) {
        if (model.lookOf(next, getter) !== model.lookOf(index + 1, getter)) changing.add(getter);
      }
      if (next !== index + 1) node.forEach(({ input }) => changing.add(callIn(input).method));
    }
  });
  // Another critter's actions can change any look of a species that shares state.
  if (model.recording.crowds) GETTERS.forEach((getter) => changing.add(getter));
  return { random, holdingChoices, changing, usingArguments: methodsUsingArguments(model) };
}

const loaded = new WeakMap<Recording, { readonly model: RecordedModel; readonly traits: Traits }>();

export function loadedModel(recording: Recording): {
  readonly model: RecordedModel;
  readonly traits: Traits;
} {
  const known = loaded.get(recording);
  if (known) return known;
  const model = new RecordedModel(recording);
  return loaded.set(recording, { model, traits: traitsOf(model) }).get(recording) as {
    model: RecordedModel;
    traits: Traits;
  };
}
