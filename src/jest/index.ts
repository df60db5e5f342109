import type {} from "expect";
import { buggleMatchers } from "../worlds/buggles/matchers/matchers";
import { critterMatchers } from "../worlds/critters/matchers/matchers";
import { eatFightMatchers } from "../worlds/eat-fight/matchers/matchers";
import { assignmentMatchers } from "./assignment-suite";

export { describeAssignment } from "./assignment-suite";
export { drawnWorld } from "../worlds/buggles/matchers/matchers";

/** Importing this module adds them to Jest's global `expect`. Their types follow from this list. */
export const matchers = {
  ...critterMatchers,
  ...eatFightMatchers,
  ...assignmentMatchers,
  ...buggleMatchers,
};

type All = typeof matchers;

type Typed<R> = {
  [Name in keyof All]: All[Name] extends (received: never, ...rest: infer Given) => infer Returned
    ? (...given: Given) => Returned extends Promise<unknown> ? Promise<void> : R
    : never;
};

/* eslint-disable @typescript-eslint/no-namespace, @typescript-eslint/no-empty-object-type, @typescript-eslint/no-unused-vars -- Jest's types are extended by merging */
declare global {
  namespace jest {
    interface Matchers<R, T = {}> extends Typed<R> {}
  }
}

declare module "expect" {
  interface Matchers<R extends void | Promise<void>, T = unknown> extends Typed<R> {}
}

(globalThis as { expect?: { extend(added: object): void } }).expect?.extend(matchers);
