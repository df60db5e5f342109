import type { World } from "../grading/world";
import { buggles } from "./buggles/world";
import { critters } from "./critters/world";
import { eatFight } from "./eat-fight/world";
import { gamePlans } from "./game-plans/world";

/** Every world. The first is the one of an assignment file that names none. */
export const WORLDS: readonly World[] = [critters, buggles, gamePlans, eatFight];
