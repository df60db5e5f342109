import { Game } from "../engine/game";
import { ScenarioRun } from "../engine/scenario-run";
import type { Plan, Vector } from "../engine/rules";
import { CANVAS } from "../engine/sprite";
import type { ScenarioResult } from "../watch";

/** A sentence that fires for one frame would be lit too briefly to see. */
const LIT_FRAMES = 12;
/** In pixels a frame. A view that kept up with a player who follows the mouse would race away. */
const MOUSE_SCROLL = 6;

/** The plan's name for the key of an event, if a plan can use it. */
export function keyOf({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string | undefined {
  if (ctrlKey || metaKey || altKey) return undefined;
  return key === " "
    ? "space"
    : /^(?:arrow(?=.{2}))?(left|right|up|down|[a-z])$/.exec(key.toLowerCase())?.[1];
}

/** A game on screen: the user's own, or the replay of a scenario. */
export class Playback {
  readonly game: Game;
  readonly scenarioRun?: ScenarioRun;
  paused = true;
  /** The x of the screen's left edge, on a wide canvas. */
  scroll = 0;
  /** Where on the screen the mouse is, from when it moves until an arrow is pressed. */
  private mouse?: Vector;
  private readonly held = new Set<string>();
  /** A tap that falls between two frames still counts for one. */
  private readonly tapped = new Set<string>();
  private readonly firedAt = new Map<number, number>();

  constructor(plan: Plan, seed: string, result?: ScenarioResult) {
    this.scenarioRun = result && new ScenarioRun(plan, result.scenario, result.seed);
    this.game = this.scenarioRun?.game ?? new Game(plan, seed);
    this.followPlayer();
  }

  get over(): boolean {
    return this.scenarioRun?.over ?? this.game.status !== "running";
  }

  press(key: string): void {
    this.held.add(key);
    this.tapped.add(key);
    if (/^(left|right|up|down)$/.test(key)) this.mouse = undefined;
  }

  point([x, y]: Vector): void {
    this.mouse = [x, y];
    this.game.moveMouse([x + this.scroll, y]);
  }

  /** With no key, all of them. */
  release(key?: string): void {
    if (key === undefined) this.held.clear();
    else this.held.delete(key);
  }

  step(): void {
    if (this.over) return;
    if (this.scenarioRun) this.scenarioRun.advance();
    else this.game.step([...this.held, ...this.tapped]);
    this.tapped.clear();
    this.followPlayer();
    this.game.fired.forEach((sentence) => this.firedAt.set(sentence, this.game.field.frame));
  }

  isLit(sentence: number): boolean {
    const age = this.game.field.frame - (this.firedAt.get(sentence) ?? -Infinity);
    return age <= (this.paused ? 0 : LIT_FRAMES);
  }

  private followPlayer(): void {
    const { field, plan } = this.game;
    const player = field.sprites.find(({ isPlayer }) => isPlayer);
    if (player === undefined || field.width === CANVAS) return;
    // A player who can walk on past the last screen stays in view.
    const isEndless = plan.screens !== undefined && this.mouse === undefined;
    const last = Math.max(field.width, isEndless ? player.x + CANVAS / 4 : 0) - CANVAS;
    const change = Math.max(0, Math.min(player.x - CANVAS / 2, last)) - this.scroll;
    this.scroll += this.mouse
      ? Math.max(-MOUSE_SCROLL, Math.min(change / 20, MOUSE_SCROLL))
      : change;
    if (this.mouse) this.point(this.mouse);
  }
}
