/* Wrong answers to a birth that only a script can give. This file also runs in QuickJS, so it imports nothing. */

export const NOT_EXPORTED = "no class";
export const NOT_A_CRITTER = "no critter";
