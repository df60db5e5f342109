import fc from "fast-check";
import { HostError } from "../../src/hosts/fault";

export const RUNS = { seed: 2009, numRuns: 1500 };

/** The bytes with a few overwritten, often by values at the edges, and sometimes cut short. */
function mangled(bytes: Buffer) {
  const place = fc.noBias(fc.nat(bytes.length - 1));
  const value = fc.oneof(fc.constantFrom(0, 1, 0x7f, 0x80, 0xff), fc.noBias(fc.nat(255)));
  const edits = fc.array(fc.tuple(place, value), { minLength: 1, maxLength: 4 });
  const length = fc.oneof(
    { weight: 5, arbitrary: fc.constant(bytes.length) },
    { weight: 1, arbitrary: place },
  );
  return fc.tuple(edits, length).map(([changes, end]) => {
    const copy = Buffer.from(bytes);
    changes.forEach(([at, byte]) => (copy[at] = byte));
    return copy.subarray(0, end);
  });
}

/** `read` takes the bytes as they are, and answers any mangling with a value or a HostError. */
export function expectOnlyHostErrors(bytes: Buffer, read: (bytes: Buffer) => unknown) {
  read(Buffer.from(bytes));
  let refused = 0;
  const holds = (input: Buffer) => {
    try {
      read(input);
    } catch (error) {
      if (!(error instanceof HostError)) throw error;
      refused++;
    }
  };
  fc.assert(fc.property(mangled(bytes), holds), RUNS);
  expect(refused).toBeGreaterThan(0);
}
