/* eslint-disable @typescript-eslint/no-require-imports, no-undef -- Mocha loads this untransformed */
require("sucrase/register/ts");
const { expect } = require("expect");
const { bind } = require("jest-each");

// Mocha defines `describe` and `it` anew for each file, without Jest's tables.
for (const name of ["describe", "it"]) {
  let current;
  Object.defineProperty(globalThis, name, {
    get: () => current,
    set(own) {
      current = Object.assign(own, { each: bind((title, body) => own(title, body), false) });
    },
  });
}
Object.assign(globalThis, { expect, jest: require("jest-mock"), afterAll: (hook) => after(hook) });
