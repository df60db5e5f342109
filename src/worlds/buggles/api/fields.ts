import { Color } from "../../../color";
import { colorText, parseColor } from "../engine/colors";
import { context } from "./run-context";

const NUMBER = /^([+-]?((\d+\.?\d*|\.\d+)([eE][+-]?\d+)?|Infinity)|NaN)$/;

/** The parameters, or the results, of one `ParameterFrame`: the twin of Fields.java. */
export class Fields {
  private readonly own = new Map<string, string>();

  /** A given text replaces what the program sets. What the program sets is also reported. */
  constructor(
    private readonly kind: string,
    names: readonly string[],
    private readonly given: ReadonlyMap<string, string>,
    private readonly reported: Map<string, string>,
  ) {
    for (const name of names) {
      this.own.set(name, "");
      reported.set(name, "");
    }
  }

  set(name: string, value: number | boolean | string | Color): void {
    const text = value instanceof Color ? colorText(value) : String(value);
    this.own.set(this.known(name), text);
    this.reported.set(name, text);
  }

  text(name: string): string {
    return this.given.get(this.known(name)) ?? (this.own.get(name) as string);
  }

  integer(name: string): number {
    const text = this.text(name).trim();
    const isInt = /^[+-]?\d+$/.test(text) && (Number(text) | 0) === Number(text);
    return isInt ? Number(text) : this.refuse(name, "a whole number");
  }

  number(name: string): number {
    const text = this.text(name).trim();
    return NUMBER.test(text) ? Number(text) : this.refuse(name, "a number");
  }

  flag(name: string): boolean {
    const text = this.text(name).trim().toLowerCase();
    return text === "true" || (text !== "false" && this.refuse(name, "true or false"));
  }

  color(name: string): Color {
    return parseColor(this.text(name).trim()) ?? this.refuse(name, "a color");
  }

  private known(name: string): string {
    return this.own.has(name) ? name : complain(`there is no ${this.kind} "${name}"`);
  }

  private refuse(name: string, wanted: string): never {
    return complain(`the ${this.kind} "${name}" is "${this.text(name)}", not ${wanted}`);
  }
}

function complain(message: string): never {
  return context.current.complain(`ParameterFrame: ${message}`);
}
