import { streamState } from "../../../../chance";
import { explainStop } from "../../../../grading/explanations";
import { type Fault, HostError, type Stop } from "../../../../hosts/fault";
import type { Host, Program } from "../../../../hosts/host";
import { garbled } from "../../../../hosts/process/wire";
import { COLOR, type Method, MOVE, TEXT } from "../../../../species/api/methods";
import { SEE_THROUGH } from "../../../../species/api/values";
import {
  faultInWords,
  methodInWords,
  type Owner,
} from "../../../../species/checks/feedback/faults";
import { callWord, critterIn, methodIn } from "../../../../species/protocol/scenario";
import { NOT_A_CRITTER, NOT_EXPORTED } from "../../../../species/protocol/script-faults";
import { type Answers, NULL, UNDEFINED } from "../../../../species/protocol/trace";
import { readAnswers, REQUEST, writeHead } from "../../../../species/remote/requests";
import { familyOf } from "../../family/family";
import { signatureOf } from "../../model/description";
import { entrantSeed } from "../../model/match";
import { type LiveHosts, WHOLE_ROUNDS } from "./live-hosts";
import type { NextRound } from "./next-round";
import type { Problem } from "./round";
import type { WorldSetup } from "./setup";

/** Faults of a script's class that show only when it runs. */
const UNUSABLE = new Map([
  [NOT_EXPORTED, "is not exported from its file"],
  [NOT_A_CRITTER, "does not extend Critter"],
]);

/** The host that held the world is gone, or holds another. */
export class WorldLost extends Error {}

/** A host was stopped in the middle of a whole round, and cannot say at which critter. */
export class RoundStopped extends WorldLost {}

export type CallProblem = Omit<Problem, "round">;

/** One student's species, with the calls that wait to be sent to it. */
interface SpeciesCalls {
  readonly species: number;
  readonly program: Program;
  /** Two words a call, as in a scenario. */
  words: number[];
  given?: Answers;
  seconds: number;
}

/** The species that share a process. */
interface HostGroup {
  readonly queues: SpeciesCalls[];
  readonly open: () => Promise<Host>;
  host?: Host;
}

/**
 * Queues calls to the students' species, and sends them to each host in one message.
 * LiveDriver.java and live-driver.ts answer.
 */
export class CallQueue {
  /** By slot, the latest answers. */
  readonly actions: Int32Array;
  readonly colors: Int32Array;
  readonly texts: string[];

  private readonly world: number;
  private readonly queues: SpeciesCalls[] = [];
  private readonly groups = new Map<string, HostGroup>();
  /** The species of each queued call, in the order in which the world made them. */
  private order: number[] = [];
  private roundHost?: Host;
  private roundHostDigest = 0;

  constructor(
    private readonly hosts: LiveHosts,
    private readonly setup: WorldSetup,
    private readonly critters: number,
  ) {
    this.world = hosts.newWorld();
    this.actions = new Int32Array(critters);
    this.colors = new Int32Array(critters);
    this.texts = Array<string>(critters).fill("?");
    let students = 0;
    setup.players.forEach(({ program }, species) => {
      if (program === undefined) return;
      const { language } = program.declaration.file;
      const number = setup.apart ? students++ : 0;
      const key = `${language === "java"} ${number}`;
      const group = this.groups.get(key) ?? {
        queues: [],
        open: () => hosts.host(language, number),
      };
      this.groups.set(key, group);
      group.queues.push((this.queues[species] = { species, program, words: [], seconds: 0 }));
    });
  }

  add(species: number, slot: number, method: Method, argument = 0): void {
    this.queues[species].words.push(callWord(slot, method), argument);
    this.order.push(species);
  }

  /** Returns the fatal problem if there is one, or else the first call that got no answer. */
  async send(): Promise<CallProblem | undefined> {
    const busy = [...this.groups.values()].filter(({ queues }) =>
      queues.some(({ words }) => words.length > 0),
    );
    // Every host must have finished before a failure lets the world start again.
    const outcomes = await Promise.allSettled(busy.map((group) => this.sendTo(group)));
    for (const outcome of outcomes) {
      if (outcome.status === "rejected") throw outcome.reason;
      if (outcome.value) return outcome.value;
    }
    return this.takeAll();
  }

  /** Has the host play the next round, and so answer its calls before they are added. */
  async playAhead(nextRound: NextRound): Promise<void> {
    const opening = this.roundHost === undefined;
    this.roundHost ??= await this.hosts.host("java", WHOLE_ROUNDS);
    const outcome = await this.roundHost.run(nextRound(this.world, opening));
    if (outcome.kind === "stopped") throw new RoundStopped();
    if (outcome.value === false) throw new WorldLost();
    const { digest, students } = outcome.value;
    this.roundHostDigest = digest;
    this.queues.filter(Boolean).forEach((calls, index) => (calls.given = students[index]));
  }

  /** After `playAhead`: adds a move, and gives its answer. */
  addMove(species: number, slot: number, view: number): number {
    const { given, words } = this.queues[species];
    this.add(species, slot, MOVE, view);
    return (given as Answers).answers[words.length / 2 - 1];
  }

  /** After `playAhead`, in place of `send`. `digest` is the reference engine's. */
  settle(digest: number): CallProblem | undefined {
    const uneven = this.queues.some(
      ({ given, words }) => given?.answers.length !== words.length / 2,
    );
    if (uneven || digest !== this.roundHostDigest) {
      throw new HostError("A host and the reference engine played the same world differently.");
    }
    return this.takeAll();
  }

  private takeAll(): CallProblem | undefined {
    const used = this.setup.players.map(() => 0);
    let first: CallProblem | undefined;
    for (const species of this.order) {
      const problem = this.take(this.queues[species], used[species]++);
      first ??= problem;
    }
    this.order = [];
    this.queues.forEach((calls) => (calls.words = []));
    return first;
  }

  private async sendTo(group: HostGroup): Promise<CallProblem | undefined> {
    const { queues } = group;
    const { edition, players, seed, seconds = Infinity } = this.setup;
    const opening = group.host === undefined;
    group.host ??= await group.open();
    const outcome = await group.host.run({
      batches: 1 + this.order.length / 50_000,
      write: (request) => {
        request.int(this.world).int(opening);
        if (opening) {
          const hosted = queues.map(({ program, species }) => ({
            program,
            signature: signatureOf(players[species].species),
            uncalled: 0,
            unlogged: 0,
          }));
          writeHead(request, REQUEST.worlds, familyOf(edition), hosted);
          request.int(this.critters);
          for (const { species } of queues) request.ints(streamState(entrantSeed(seed, species)));
        }
        for (const { words } of queues) request.ints(words);
      },
      read: (reply) =>
        reply.oneOf([false, true]) &&
        queues.map((calls) => ({ given: readAnswers(reply, calls), micros: reply.int() })),
    });
    if (outcome.kind === "stopped") {
      return this.stopped(queues[outcome.stop.batch] ?? queues[0], outcome.stop);
    }
    if (outcome.value === false) throw new WorldLost();
    outcome.value.forEach(({ given, micros }, index) => {
      if (2 * given.answers.length !== queues[index].words.length) throw garbled();
      queues[index].given = given;
      queues[index].seconds += micros / 1e6;
    });
    const slow = queues.find((calls) => calls.seconds > seconds);
    return slow && this.stopped(slow, { reason: "slow", method: MOVE, step: 0 });
  }

  private take(calls: SpeciesCalls, index: number): CallProblem | undefined {
    const { answers, texts, faults } = calls.given as Answers;
    const answer = answers[index];
    const word = calls.words[2 * index];
    const [method, slot] = [methodIn(word), critterIn(word)];
    if (method === MOVE) this.actions[slot] = answer;
    else if (method === COLOR) this.colors[slot] = Math.max(0, answer) % SEE_THROUGH;
    else if (method === TEXT) this.texts[slot] = texts[answer] ?? "?";
    if (answer >= 0) return undefined;
    const nothing = method === MOVE && (answer === NULL || answer === UNDEFINED);
    const detail = `${answer === NULL ? "null" : "undefined"}, which is not an Action`;
    const fault: Fault | undefined = nothing ? { kind: "wrong-answer", detail } : faults.get(index);
    if (fault === undefined) return undefined;
    const { species, program } = calls;
    const owner = this.ownerOf(species);
    const at = fault.at ?? { file: program.declaration.file.path };
    const unusable = fault.kind === "wrong-answer" && UNUSABLE.get(fault.detail);
    const words = unusable
      ? { message: `${owner.species.name} ${unusable}.`, diagnosis: "not-a-critter" }
      : faultInWords(owner, method, fault);
    return { species, slot, method, fatal: false, ...words, at };
  }

  private ownerOf(species: number): Owner {
    return { species: this.setup.players[species].species, family: familyOf(this.setup.edition) };
  }

  private stopped(
    { species, program, words }: SpeciesCalls,
    stop: Omit<Stop, "batch">,
  ): CallProblem {
    const at = { file: program.declaration.file.path };
    const subject = methodInWords(this.ownerOf(species), stop.method);
    const slot = critterIn(words[2 * stop.step] ?? 0);
    const explanation = explainStop(subject, stop, at);
    return { species, slot, method: stop.method, fatal: true, ...explanation, at };
  }
}
