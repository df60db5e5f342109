import { playingGuest } from "../../../../species/drivers/script/guest";
import { EAT_FIGHT_API } from "./guest-api";

/* Runs inside QuickJS, and answers scenarios and worlds. */

export const { start, ask } = playingGuest(EAT_FIGHT_API);
