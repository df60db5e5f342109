/** Begins the message of an exception that a script's call of another edition throws. This file also runs in QuickJS. */
export const OTHER_EDITION = "this assignment's CritterInfo has no";
