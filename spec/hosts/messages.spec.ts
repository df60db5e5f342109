import fc from "fast-check";
import { readCompilation } from "../../src/hosts/java/compile";
import { readRunResult } from "../../src/hosts/process/running";
import { Frames, Reader, Writer } from "../../src/hosts/process/wire";
import { readModules, writeModules } from "../../src/hosts/script/modules";
import { MOVE, TEXT } from "../../src/species/api/methods";
import { NO_PARAMETERS } from "../../src/species/api/signature";
import { birthStep, moveStep, Scenario } from "../../src/species/protocol/scenario";
import { scenariosRequest } from "../../src/species/remote/requests";
import { EDITIONS } from "../../src/worlds/critters/engine/edition";
import { familyOf } from "../../src/worlds/critters/family/family";
import { worldsRequest } from "../../src/worlds/critters/remote/worlds-request";
import type { Match } from "../../src/worlds/critters/model/match";
import { expectOnlyHostErrors, RUNS } from "./mangling";

const bodyOf = (message: Writer) => message.frame().subarray(4);
const program = { write() {}, fileOf: () => "Lion.java" };
const species = { program, signature: NO_PARAMETERS, uncalled: 0, unlogged: 0 };
const scenario = new Scenario("seed", [birthStep(0), moveStep(0, 0), { critter: 0, method: TEXT }]);
const scenarios = scenariosRequest(species, familyOf(EDITIONS["infect-count"]), [scenario]);

/** A birth, a move that throws, and a text. */
function withAnswers(reply: Writer, text = 0) {
  reply.ints([0, -2, text]).int(1).text("L");
  reply.int(1).int(1).int(0).text("NullPointerException").text("Lion").int(7);
  return reply.int(0).int(0).int(0).int(0).text("printed");
}

describe("frames", () => {
  it("come out whole however the pipe cuts them", () => {
    const bodies = fc.array(fc.uint8Array());
    const holds = (sent: Uint8Array[], size: number) => {
      const stream = Buffer.concat(sent.map((body) => new Writer().bytes(body).frame()));
      const frames = new Frames();
      const got: Buffer[] = [];
      for (let at = 0; at < stream.length; at += size)
        got.push(...frames.push(stream.subarray(at, at + size)));
      expect(got.map((frame) => [...new Reader(frame).bytes()])).toEqual(
        sent.map((body) => [...body]),
      );
    };
    fc.assert(fc.property(bodies, fc.integer({ min: 1, max: 40 }), holds), {
      ...RUNS,
      numRuns: 200,
    });
  });

  it("give only a HostError when they are mangled", () => {
    const stream = Buffer.concat(
      ["", "one", "three"].map((text) => new Writer().text(text).frame()),
    );
    expectOnlyHostErrors(stream, (bytes) => new Frames().push(bytes));
  });
});

describe("a mangled message gives only a HostError", () => {
  it("when it holds the answers to scenarios", () => {
    expectOnlyHostErrors(bodyOf(withAnswers(new Writer().int(0))), (bytes) =>
      readRunResult(new Reader(bytes), scenarios),
    );
  });

  it("when it names a text that it does not hold", () => {
    const reply = new Reader(bodyOf(withAnswers(new Writer().int(0), 1)));
    expect(() => readRunResult(reply, scenarios)).toThrow("cannot read");
  });

  it("when it holds the log of a world", () => {
    const worlds = worldsRequest([species], [{} as Match]);
    expectOnlyHostErrors(bodyOf(withAnswers(new Writer().int(0).int(99))), (bytes) =>
      readRunResult(new Reader(bytes), worlds),
    );
  });

  it("when it says that code was stopped", () => {
    const stop = new Writer().int(1).int(MOVE).int(0).int(1).text("printed");
    expectOnlyHostErrors(bodyOf(stop), (bytes) => readRunResult(new Reader(bytes), scenarios));
  });

  it("when it comes from the Java compiler", () => {
    const units = [{ path: "Lion.java", names: ["Lion"], text: "class Lion {\n  int\n}" }];
    const reply = new Writer().int(0).int(1).int(0).int(15).text("';' expected");
    reply.int(1).int(0).text("Lion").text("bytes");
    expectOnlyHostErrors(bodyOf(reply), (bytes) => readCompilation(new Reader(bytes), units));
  });

  it("when it holds linked scripts", () => {
    const reply = new Writer();
    writeModules(reply, [{ path: "Lion.ts", code: "1;", lines: [3], links: { "./cycle": 1 } }]);
    expectOnlyHostErrors(bodyOf(reply), (bytes) => readModules(new Reader(bytes)));
  });
});
