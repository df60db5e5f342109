/* The details of faults that only a script can have. This file also runs in QuickJS, so it imports nothing. */

/** Wrong answers to a birth. */
export const NOT_EXPORTED = "no class";
export const NOT_A_CRITTER = "no critter";

/** Begins the message of an exception that a method of another edition throws. */
export const OTHER_EDITION = "this assignment's CritterInfo has no";
