import type { Stream } from "../../../../chance";
import { INFECT, OTHER } from "../../engine/view";
import type { Look, Shown, Species } from "../../model/description";

interface Life {
  readonly species: Species;
  readonly flag: boolean;
  moves: number;
  hasInfected: boolean;
  color?: Shown;
  text?: Shown;
}

/** The colours and texts of described species. Their stream is their own, so no move shifts. */
export class ReferenceLooks {
  private readonly lives: Life[] = [];

  constructor(private readonly stream: Stream) {}

  born(slot: number, species: Species, flag: boolean): void {
    this.update((this.lives[slot] = { species, flag, moves: 0, hasInfected: false }));
  }

  moved(slot: number, view: number, action: number): void {
    const life = this.lives[slot];
    life.moves++;
    life.hasInfected ||= action === INFECT && (view & 3) === OTHER;
    this.update(life);
  }

  of(slot: number): { color: number; text: string } {
    const { species, color = 0, text = species.name.charAt(0) } = this.lives[slot];
    return { color: Number(color), text: String(text) };
  }

  private update(life: Life): void {
    const { color, text } = life.species;
    life.color = color && this.shown(color, life, life.color);
    life.text = text && this.shown(text, life, life.text);
  }

  private shown(look: Look, { flag, moves, hasInfected }: Life, before?: Shown): Shown {
    switch (look.kind) {
      case "constant":
        return look.value;
      case "flag":
        return flag ? look.ifTrue : look.ifFalse;
      case "cycle":
        return look.values[Math.floor(moves / look.every) % look.values.length];
      case "afterInfecting":
        return hasInfected ? look.then : look.first;
      case "oneOf": {
        if (before !== undefined && moves % look.every !== 0) return before;
        const fresh = look.repeats === "forbidden" && look.values.length > 1;
        return this.stream.pick(look.values.filter((value) => !fresh || value !== before));
      }
    }
  }
}
