import type {} from "expect";
import { buggleMatchers } from "./buggle-matchers";
import { critterMatchers } from "./critter-matchers";

export { describeAssignment } from "./assignment-suite";
export { drawnWorld } from "./buggle-matchers";

/** Importing this module adds them to Jest's global `expect`. Their types follow from this list. */
export const matchers = {
  ...critterMatchers,
  ...buggleMatchers,
};

type All = typeof matchers;

type Typed<R> = {
  [Name in keyof All]: All[Name] extends (received: never, ...rest: infer Given) => infer Outcome
    ? (...given: Given) => Outcome extends Promise<unknown> ? Promise<void> : R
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
