import { type Field, lengthOf, unit } from "./field";
import { accelerate } from "./gravity";
import { inward } from "./headings";
import { EPSILON, type Obstacles } from "./obstacles";
import type { Plan, Vector } from "./rules";
import { CANVAS, SIDES, type Sprite, STILL, TOP_SPEED } from "./sprite";

const KICK_SPEED = 8;

function limited(speed: number): number {
  return Math.max(-TOP_SPEED, Math.min(speed, TOP_SPEED));
}

/** Makes every sprite's one move of the frame. */
export class Motion {
  /** Where the mouse is, from when it moves until a key moves the player. */
  pointer?: Vector;

  constructor(
    private readonly field: Field,
    private readonly plan: Plan,
    private readonly obstacles: Obstacles,
  ) {}

  advance(): void {
    const { field, obstacles } = this;
    const supports = new Map<Sprite, Sprite | "floor" | undefined>();
    for (const sprite of field.sprites) {
      sprite.previousX = sprite.x;
      sprite.previousY = sprite.y;
      obstacles.release(sprite);
      if (sprite.falls) supports.set(sprite, obstacles.supportOf(sprite));
      if (sprite.isPlayer && sprite.keyMoves.size > 0) this.pointer = undefined;
    }
    // Platforms move first, so that they can carry what stands on them.
    for (const sprite of field.sprites) {
      if (!sprite.falls) obstacles.move(sprite, ...this.ownMove(sprite));
    }
    supports.forEach((support, sprite) => this.fall(sprite, support));
    for (const sprite of field.sprites) this.finish(sprite);
    field.effort += 10 * field.sprites.length;
  }

  private isFrozen(sprite: Sprite): boolean {
    return sprite.is("frozen", this.field.frame + 1);
  }

  private pointerOf(sprite: Sprite): Vector | undefined {
    return sprite.isPlayer && this.plan.player?.mouse.length ? this.pointer : undefined;
  }

  private ownMove(sprite: Sprite): Vector {
    const { temporaryMove, keyMoves, shift, kick } = sprite;
    if (this.isFrozen(sprite)) return STILL;
    if (sprite.stopped) return shift;
    if (kick) return [kick.value[0] * KICK_SPEED, kick.value[1] * KICK_SPEED];
    const frame = this.field.frame + 1;
    const pace = (sprite.is("fast", frame) ? 2 : 1) / (sprite.is("slow", frame) ? 2 : 1);
    const ownSpeed = sprite.temporarySpeed ?? sprite.speed;
    const heading = temporaryMove?.heading ?? sprite.heading;
    const stride = Math.min(
      limited((temporaryMove?.speed ?? ownSpeed) * pace),
      temporaryMove?.atMost ?? Infinity,
    );
    let [dx, dy] = [heading[0] * stride, heading[1] * stride];
    const pointer = this.pointerOf(sprite);
    if (pointer && this.plan.player?.mouse.includes("x")) dx = pointer[0] - sprite.x;
    if (pointer && this.plan.player?.mouse.includes("y") && !sprite.falls)
      dy = pointer[1] - sprite.y;
    for (const { direction, speed = ownSpeed } of keyMoves.values()) {
      dx += direction[0] * limited(speed * pace);
      dy += direction[1] * limited(speed * pace);
    }
    const turns = !sprite.keepsFacing && (dx !== 0 || (dy !== 0 && !sprite.falls));
    if (turns) sprite.facing = unit(dx, sprite.falls ? 0 : dy);
    return [dx + shift[0], dy + shift[1]];
  }

  private fall(sprite: Sprite, support?: Sprite | "floor"): void {
    if (this.isFrozen(sprite)) return;
    let [dx, dy] = this.ownMove(sprite);
    // Only a jump or a kick goes up.
    dy = (sprite.kick ? dy : Math.max(dy, 0)) + accelerate(sprite);
    if (typeof support === "object") {
      dx += support.x - support.previousX;
      if (dy > 0) dy += Math.max(0, support.y - support.previousY);
    }
    if (this.obstacles.move(sprite, dx, dy)) sprite.fallSpeed = 0;
    // Standing on the floor is not reaching the border again and again.
    if (support === "floor" && dy >= 0) {
      this.field.putBack(sprite, SIDES.bottom);
      sprite.fallSpeed = 0;
    } else if (dy > 0 && Math.abs(sprite.y + sprite.margin - CANVAS) <= EPSILON) {
      // A fall that ends exactly on the border has reached it too.
      sprite.y += 2 * EPSILON;
    }
  }

  private finish(sprite: Sprite): void {
    const { field } = this;
    const { x, y, previousX, previousY, margin, temporaryMove, keyMoves } = sprite;
    const crossing =
      (x < previousX && x < margin ? SIDES.left : 0) |
      (x > previousX && x > field.width - margin ? SIDES.right : 0) |
      (y < previousY && y < margin ? SIDES.top : 0) |
      (y > previousY && y > CANVAS - margin ? SIDES.bottom : 0);
    sprite.reached = crossing & ~sprite.crossing;
    sprite.crossing = crossing;
    if (crossing !== 0) this.meetBorder(sprite, (temporaryMove ?? sprite).mode);
    sprite.moved = lengthOf(sprite.x - previousX, sprite.y - previousY);
    sprite.age++;
    if (sprite.kick && sprite.kick.until <= field.frame) sprite.kick = undefined;
    sprite.temporaryMove = sprite.temporarySpeed = undefined;
    sprite.shift = STILL;
    sprite.stopped = sprite.keepsFacing = sprite.pushed = false;
    if (keyMoves.size > 0) keyMoves.clear();
  }

  private meetBorder(sprite: Sprite, mode: Sprite["mode"]): void {
    const { field } = this;
    const { crossing } = sprite;
    if (mode || sprite.kick || sprite.pushed || this.pointerOf(sprite)) field.putBack(sprite);
    else if (sprite.keyMoves.size > 0) {
      // Past the last screen of a wide canvas, the player walks on through empty space.
      field.putBack(sprite, (this.plan.screens ?? 1) > 1 ? crossing & ~SIDES.right : crossing);
    }
    if (mode === "patrol") {
      sprite.heading = inward(sprite.heading, sprite);
      sprite.wander = inward(sprite.wander, sprite);
    }
    const vertical = crossing & (SIDES.top | SIDES.bottom);
    if (!sprite.falls || vertical === 0) return;
    field.putBack(sprite, vertical);
    sprite.fallSpeed = 0;
  }
}
