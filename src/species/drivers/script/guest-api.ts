/* Types only, so that code inside QuickJS may import them. */

/** Is told of each part of a view that a critter reads. */
export interface Reads {
  /** Returns the view, which is now the current one. */
  begin<View extends object>(view: View): View;
  note(view: object, mask: number): void;
}

/** How the shared guests reach one world's API. Api.java is its twin. */
export interface GuestApi {
  /** What students import: `Critter`, `Color` and the enums among it. */
  readonly exports: Readonly<Record<string, unknown>>;
  /** By method: the values that answer it. It is empty for a method that returns nothing. */
  readonly answers: readonly (readonly unknown[])[];
  /** By method: those values in words, such as "an Action". */
  readonly answerTypes: readonly string[];
  /** The class that reports to `Reads`. Its instances are no part of a critter's state. */
  readonly Watched: abstract new (...values: never[]) => object;
  /** `settings` are the family's `driverSettings`. */
  configure(settings: readonly string[]): void;
  /** Sets what a critter can read between its constructor and its first action. */
  born?(critter: object): void;
  /** Calls one action method. `reads` is given while exploring. */
  act(critter: object, method: number, view: number, reads?: Reads): unknown;
  /** Takes what a world has to tell a critter that no view can hold, such as a text. */
  tell?(critter: object, message: string): void;
}

/** The first thing that a guest is sent, as JSON. */
export interface GuestSetup {
  readonly settings: readonly string[];
  readonly types: readonly string[];
  readonly argumentLists: readonly (readonly string[])[];
  readonly uncalled: number;
}
