function channel(value: number, name: string): number {
  if (typeof value !== "number" || !(value >= 0 && value < 256)) {
    throw new RangeError(`A Color's ${name} must be from 0 to 255, not ${String(value)}`);
  }
  return Math.floor(value);
}

/** The part of `java.awt.Color` that students use. Two colours with the same RGB are the same. */
export class Color {
  static readonly WHITE = new Color(255, 255, 255);
  static readonly LIGHT_GRAY = new Color(192, 192, 192);
  static readonly GRAY = new Color(128, 128, 128);
  static readonly DARK_GRAY = new Color(64, 64, 64);
  static readonly BLACK = new Color(0, 0, 0);
  static readonly RED = new Color(255, 0, 0);
  static readonly PINK = new Color(255, 175, 175);
  static readonly ORANGE = new Color(255, 200, 0);
  static readonly YELLOW = new Color(255, 255, 0);
  static readonly GREEN = new Color(0, 255, 0);
  static readonly MAGENTA = new Color(255, 0, 255);
  static readonly CYAN = new Color(0, 255, 255);
  static readonly BLUE = new Color(0, 0, 255);

  static readonly white = Color.WHITE;
  static readonly lightGray = Color.LIGHT_GRAY;
  static readonly gray = Color.GRAY;
  static readonly darkGray = Color.DARK_GRAY;
  static readonly black = Color.BLACK;
  static readonly red = Color.RED;
  static readonly pink = Color.PINK;
  static readonly orange = Color.ORANGE;
  static readonly yellow = Color.YELLOW;
  static readonly green = Color.GREEN;
  static readonly magenta = Color.MAGENTA;
  static readonly cyan = Color.CYAN;
  static readonly blue = Color.BLUE;

  private readonly rgb: number;

  constructor(rgb: number);
  constructor(red: number, green: number, blue: number);
  constructor(first: number, green?: number, blue?: number) {
    this.rgb =
      green === undefined && typeof first === "number"
        ? first & 0xffffff
        : (channel(first, "red") << 16) |
          (channel(green as number, "green") << 8) |
          channel(blue as number, "blue");
    if (new.target === Color) Object.freeze(this);
  }

  getRed(): number {
    return this.rgb >> 16;
  }

  getGreen(): number {
    return (this.rgb >> 8) & 255;
  }

  getBlue(): number {
    return this.rgb & 255;
  }

  /** As in Java, the top byte is an alpha of 255. */
  getRGB(): number {
    return this.rgb | 0xff000000;
  }

  brighter(): Color {
    if (this.rgb === 0) return new Color(3, 3, 3);
    return this.scaled((value) => (value === 0 ? 0 : Math.min(255, Math.max(value, 3) / 0.7)));
  }

  darker(): Color {
    return this.scaled((value) => value * 0.7);
  }

  equals(other: unknown): boolean {
    return other instanceof Color && other.rgb === this.rgb;
  }

  toString(): string {
    return `Color[r=${this.getRed()},g=${this.getGreen()},b=${this.getBlue()}]`;
  }

  private scaled(scale: (value: number) => number): Color {
    return new Color(scale(this.getRed()), scale(this.getGreen()), scale(this.getBlue()));
  }
}

/** Its red, green and blue as one number, with no alpha. */
export function rgbOf(color: Color): number {
  return color.getRGB() & 0xffffff;
}
