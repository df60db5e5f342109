import type { Stream } from "../../../../chance";
import { Appearance, usualReading } from "../../model/appearance";
import type { Look, Species } from "../../model/description";

/** The colors and texts of described species. Their stream is their own, so no move shifts. */
export class ReferenceLooks {
  private readonly appearances: Appearance[][] = [];

  constructor(private readonly stream: Stream) {}

  born(slot: number, { name, color, text }: Species, booleanArgument: boolean): void {
    const looks: Look[] = [
      color ?? { kind: "constant", value: 0 },
      text ?? { kind: "constant", value: name.charAt(0) },
    ];
    this.appearances[slot] = looks.map(
      (look) => new Appearance(usualReading(look), booleanArgument, this.stream),
    );
  }

  moved(slot: number, view: number, action: number): void {
    for (const appearance of this.appearances[slot]) appearance.moved(view, action);
  }

  of(slot: number): { color: number; text: string } {
    const [color, text] = this.appearances[slot];
    return { color: Number(color.shown), text: String(text.shown) };
  }
}
