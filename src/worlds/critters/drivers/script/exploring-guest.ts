import { exploringGuest } from "../../../../species/drivers/script/explore/guest";
import { CRITTER_API } from "./guest-api";

/* Runs inside QuickJS while a critter's states are explored. */

export const { start, ask } = exploringGuest(CRITTER_API);
