import { Buggle } from "./buggle";

/** A buggle that does one thing over and over. Each method does the one before it twice. */
export class TickBuggle extends Buggle {
  tick(): void {}

  tick2(): void {
    this.tick();
    this.tick();
  }

  tick4(): void {
    this.tick2();
    this.tick2();
  }

  tick8(): void {
    this.tick4();
    this.tick4();
  }

  tick16(): void {
    this.tick8();
    this.tick8();
  }

  tick32(): void {
    this.tick16();
    this.tick16();
  }

  tick64(): void {
    this.tick32();
    this.tick32();
  }

  tick128(): void {
    this.tick64();
    this.tick64();
  }

  tick256(): void {
    this.tick128();
    this.tick128();
  }

  tick512(): void {
    this.tick256();
    this.tick256();
  }

  tick1024(): void {
    this.tick512();
    this.tick512();
  }
}
