/* eslint-disable @typescript-eslint/no-require-imports, no-undef -- Jest loads this untransformed */
const Sequencer = require("@jest/test-sequencer").default;

// On a first run Jest starts the largest files first, and some of the slowest here are small.
const SLOW =
  /(fixtures|surprising|models|marks|conduct|init|lifetime|project|grade|contest|hostile-class)\.spec\.ts$/;

module.exports = class extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => SLOW.test(b.path) - SLOW.test(a.path));
  }
};
