import { streamState } from "../../../../chance";
import { explainStop } from "../../../../grading/explanations";
import { type Fault, HostError, type Stop } from "../../../../hosts/fault";
import type { Host, Program } from "../../../../hosts/host";
import { garbled } from "../../../../hosts/process/wire";
import { faultInWords, methodInWords } from "../../checks/feedback/faults";
import { EDITION_NAMES } from "../../engine/edition";
import { NOT_A_CRITTER, NOT_EXPORTED } from "../../drivers/script/guest";
import { readAnswers } from "../../remote/requests";
import { COLOR, CRITTER_SHIFT, MOVE, TEXT } from "../../protocol/scenario";
import { type Answers, NULL, UNDEFINED } from "../../protocol/trace";
import { entrantSeed } from "../../model/match";
import { type LiveHosts, WHOLE_ROUNDS } from "./live-hosts";
import type { NextRound } from "./next-round";
import type { WorldSetup } from "./setup";
import type { Problem } from "./round";

/** What only running a script can show to be wrong with its class. */
const UNUSABLE = new Map([
  [NOT_EXPORTED, "is not exported from its file"],
  [NOT_A_CRITTER, "does not extend Critter"],
]);

/** The host that held the world is gone, or holds another. */
export class WorldLost extends Error {}

/** A host was stopped in the middle of a whole round, and cannot say at which critter. */
export class RoundStopped extends WorldLost {}

export type CallProblem = Omit<Problem, "round">;

/** One student's species, with the questions that wait to be sent to it. */
interface Seat {
  readonly species: number;
  readonly program: Program;
  /** Two words a question, as in a scenario. */
  words: number[];
  given?: Answers;
  seconds: number;
}

/** The seats that share a process. */
interface Room {
  readonly seats: Seat[];
  readonly open: () => Promise<Host>;
  host?: Host;
}

/**
 * Gathers questions for the students' species, and puts them to each host in one message.
 * LiveDriver.java and script-driver.ts answer.
 */
export class CallQueue {
  /** By slot, the latest answers. */
  readonly actions: Int32Array;
  readonly colors: Int32Array;
  readonly texts: string[];

  private readonly world: number;
  private readonly seats: Seat[] = [];
  private readonly rooms = new Map<string, Room>();
  /** The species of each question that waits, in the order of the world's own time. */
  private order: number[] = [];
  private player?: Host;
  private playerDigest = 0;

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
      const room = this.rooms.get(key) ?? { seats: [], open: () => hosts.host(language, number) };
      this.rooms.set(key, room);
      room.seats.push((this.seats[species] = { species, program, words: [], seconds: 0 }));
    });
  }

  add(species: number, slot: number, question: number, detail = 0): void {
    this.seats[species].words.push((slot << CRITTER_SHIFT) | question, detail);
    this.order.push(species);
  }

  /** Gives the first question that went unanswered, unless one was fatal. */
  async send(): Promise<CallProblem | undefined> {
    const busy = [...this.rooms.values()].filter(({ seats }) =>
      seats.some(({ words }) => words.length > 0),
    );
    // Every host must have finished before a failure lets the world start again.
    const outcomes = await Promise.allSettled(busy.map((room) => this.sendTo(room)));
    for (const outcome of outcomes) {
      if (outcome.status === "rejected") throw outcome.reason;
      if (outcome.value) return outcome.value;
    }
    return this.takeAll();
  }

  /** Has the host play the next round, and so answer its questions before they are added. */
  async playAhead(nextRound: NextRound): Promise<void> {
    const opening = this.player === undefined;
    this.player ??= await this.hosts.host("java", WHOLE_ROUNDS);
    const outcome = await this.player.run(nextRound(this.world, opening));
    if (outcome.kind === "stopped") throw new RoundStopped();
    if (outcome.value === false) throw new WorldLost();
    const { digest, students } = outcome.value;
    this.playerDigest = digest;
    this.seats.filter(Boolean).forEach((seat, index) => (seat.given = students[index]));
  }

  /** After `playAhead`: adds a move, and gives its answer. */
  addMove(species: number, slot: number, view: number): number {
    const { given, words } = this.seats[species];
    this.add(species, slot, MOVE, view);
    return (given as Answers).answers[words.length / 2 - 1];
  }

  /** After `playAhead`, in place of `send`. `digest` is the reference engine's. */
  settle(digest: number): CallProblem | undefined {
    const uneven = this.seats.some(
      ({ given, words }) => given?.answers.length !== words.length / 2,
    );
    if (uneven || digest !== this.playerDigest) {
      throw new HostError("A host and the reference engine played the same world differently.");
    }
    return this.takeAll();
  }

  private takeAll(): CallProblem | undefined {
    const used = this.setup.players.map(() => 0);
    let first: CallProblem | undefined;
    for (const species of this.order) {
      const problem = this.take(this.seats[species], used[species]++);
      first ??= problem;
    }
    this.order = [];
    this.seats.forEach((seat) => (seat.words = []));
    return first;
  }

  private async sendTo(room: Room): Promise<CallProblem | undefined> {
    const { seats } = room;
    const { edition, players, seed, seconds = Infinity } = this.setup;
    const opening = room.host === undefined;
    room.host ??= await room.open();
    const outcome = await room.host.run({
      batches: 1 + this.order.length / 50_000,
      write: (request) => {
        request.int(this.world).int(opening);
        if (opening) {
          request.int(EDITION_NAMES.indexOf(edition.name)).int(this.critters);
          request.list(seats, ({ program, species }) => {
            program.write(request);
            request.int(players[species].species.flag !== undefined);
            request.ints(streamState(entrantSeed(seed, species)));
          });
        }
        for (const { words } of seats) request.ints(words);
      },
      read: (reply) =>
        reply.oneOf([false, true]) &&
        seats.map((seat) => ({ given: readAnswers(reply, seat), micros: reply.int() })),
    });
    if (outcome.kind === "stopped") {
      return this.stopped(seats[outcome.stop.batch] ?? seats[0], outcome.stop);
    }
    if (outcome.value === false) throw new WorldLost();
    outcome.value.forEach(({ given, micros }, index) => {
      if (2 * given.answers.length !== seats[index].words.length) throw garbled();
      seats[index].given = given;
      seats[index].seconds += micros / 1e6;
    });
    const slow = seats.find((seat) => seat.seconds > seconds);
    return slow && this.stopped(slow, { reason: "slow", method: MOVE, step: 0 });
  }

  private take(seat: Seat, index: number): CallProblem | undefined {
    const { answers, texts, faults } = seat.given as Answers;
    const answer = answers[index];
    const word = seat.words[2 * index];
    const [question, slot] = [word & 3, word >> CRITTER_SHIFT];
    if (question === MOVE) this.actions[slot] = answer;
    else if (question === COLOR) this.colors[slot] = Math.max(0, answer);
    else if (question === TEXT) this.texts[slot] = texts[answer] ?? "?";
    if (answer >= 0) return undefined;
    const nothing = question === MOVE && (answer === NULL || answer === UNDEFINED);
    const detail = `${answer === NULL ? "null" : "undefined"}, which is not an Action`;
    const fault: Fault | undefined = nothing ? { kind: "wrong-answer", detail } : faults.get(index);
    if (fault === undefined) return undefined;
    const { species, program } = seat;
    const { players, edition, seed } = this.setup;
    const stage = { species: players[species].species, edition: edition.name, seed };
    const at = fault.at ?? { file: program.declaration.file.path };
    const unusable = fault.kind === "wrong-answer" && UNUSABLE.get(fault.detail);
    const words = unusable
      ? { message: `${stage.species.name} ${unusable}.`, diagnosis: "not-a-critter" }
      : faultInWords(stage, question, fault);
    return { species, slot, question, fatal: false, ...words, at };
  }

  private stopped({ species, program, words }: Seat, stop: Omit<Stop, "batch">): CallProblem {
    const at = { file: program.declaration.file.path };
    const subject = methodInWords(this.setup.players[species].species.name, stop.method);
    const slot = (words[2 * stop.step] ?? 0) >> CRITTER_SHIFT;
    const explanation = explainStop(subject, stop, at);
    return { species, slot, question: stop.method, fatal: true, ...explanation, at };
  }
}
