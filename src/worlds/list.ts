import type { World } from "../grading/world";
import { critters } from "./critters/world";

/** Every world. The first is the one of an assignment file that names none. */
export const WORLDS: readonly World[] = [critters];
