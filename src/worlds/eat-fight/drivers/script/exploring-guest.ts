import { exploringGuest } from "../../../../species/drivers/script/explore/guest";
import { EAT_FIGHT_API } from "./guest-api";

/* Runs inside QuickJS while a critter's states are explored. */

export const { start, ask } = exploringGuest(EAT_FIGHT_API);
