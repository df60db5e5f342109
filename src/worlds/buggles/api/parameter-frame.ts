import type { Color } from "../../../color";
import { Fields } from "./fields";
import { context } from "./run-context";

type Names = readonly string[];
type Geometry = [] | [x: number, y: number] | [x: number, y: number, width: number, height: number];

/**
 * A world's named parameters and results. It opens no window. A parameter is what the world sets,
 * unless the assignment or `critter-grader watch` gives another value.
 */
export class ParameterFrame {
  readonly #parameters: Fields;
  readonly #results: Fields;

  constructor(title: string, ...rest: [...Geometry, Names] | [...Geometry, Names, Names]) {
    const given: readonly (number | Names)[] = rest;
    const [parameters = [], results = []] = given.filter((one) => typeof one !== "number");
    this.#parameters = new Fields(
      "parameter",
      parameters,
      context.givenParameters,
      context.parameters,
    );
    this.#results = new Fields("result", results, new Map(), context.results);
  }

  getIntParam(name: string): number {
    return this.#parameters.integer(name);
  }

  setIntParam(name: string, value: number): void {
    this.#parameters.set(name, value);
  }

  getDoubleParam(name: string): number {
    return this.#parameters.number(name);
  }

  setDoubleParam(name: string, value: number): void {
    this.#parameters.set(name, value);
  }

  getBooleanParam(name: string): boolean {
    return this.#parameters.flag(name);
  }

  setBooleanParam(name: string, value: boolean): void {
    this.#parameters.set(name, value);
  }

  getStringParam(name: string): string {
    return this.#parameters.text(name);
  }

  setStringParam(name: string, value: string): void {
    this.#parameters.set(name, value);
  }

  getColorParam(name: string): Color {
    return this.#parameters.color(name);
  }

  setColorParam(name: string, value: Color): void {
    this.#parameters.set(name, value);
  }

  getIntResult(name: string): number {
    return this.#results.integer(name);
  }

  setIntResult(name: string, value: number): void {
    this.#results.set(name, value);
  }

  getDoubleResult(name: string): number {
    return this.#results.number(name);
  }

  setDoubleResult(name: string, value: number): void {
    this.#results.set(name, value);
  }

  getBooleanResult(name: string): boolean {
    return this.#results.flag(name);
  }

  setBooleanResult(name: string, value: boolean): void {
    this.#results.set(name, value);
  }

  getStringResult(name: string): string {
    return this.#results.text(name);
  }

  setStringResult(name: string, value: string): void {
    this.#results.set(name, value);
  }

  getColorResult(name: string): Color {
    return this.#results.color(name);
  }

  setColorResult(name: string, value: Color): void {
    this.#results.set(name, value);
  }

  // With no window, these do nothing.

  show(): void {}

  setVisible(visible: boolean): void;
  setVisible(): void {}

  toFront(): void {}

  repaint(): void {}
}
