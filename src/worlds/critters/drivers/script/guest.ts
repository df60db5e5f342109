import { playingGuest } from "../../../../species/drivers/script/guest";
import { CRITTER_API } from "./guest-api";

/* Runs inside QuickJS, and answers scenarios and worlds. */

export const { start, ask } = playingGuest(CRITTER_API);
