/* The classes of words that the grammar tells apart. */
import { singular } from "pluralize";
import { COLORS } from "../engine/rules";

function wordsIn(text: string): string[] {
  return text.trim().split(/\s+/);
}

const UNITS = wordsIn(`zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen`);
const TENS = wordsIn("twenty thirty forty fifty sixty seventy eighty ninety");

/** Never a name. Adding to this, or to `FIRM_VERBS`, breaks the plans that use the word as one. */
const FUNCTION_WORDS = new Set([
  ...wordsIn(`a an the another all any each every no some and or but when whenever if then otherwise
    there it they them you its is are not of to by at in on with for from near that than per as left
    right up down around away same score gone pressed eaten shot destroyed controlled scattered
    initially equal less greater gameover border borders randomly quickly slowly again also very many
    several few multiple lots dozen dozens hundred hundreds thousand thousands`),
  ...UNITS,
  ...TENS,
]);

/** Words that end a name, as in "a carrot somewhere else", and are no part of one. */
const MODIFIERS = new Set(
  wordsIn(`somewhere anywhere elsewhere everywhere nowhere someplace else here nearby into onto over
    under above below behind beside between across along through throughout toward towards off out
    inside outside within without upon until unless while after before because so too always never
    sometimes often once twice instead immediately instantly automatically constantly forever only
    just still now soon later together back forward forwards backward backwards upward upwards downward
    downwards itself themselves something anything nothing everything which who whose where this
    these those both has have had does do did was were be been being placed located positioned
    spread aligned arranged lined using straight`),
);

/** The verbs of each meaning. A verb may have several, which the words after it tell apart. */
const VERBS = {
  touch: "touch hit catch reach meet find",
  collide: "collide",
  bump: "bump run crash",
  land: "land stomp fall jump",
  stomp: "stomp",
  see: "see spot notice",
  vanish: "disappear explode die vanish",
  blow: "blow",
  move: "move fly run walk go swim hop crawl drive travel slide roll float drift",
  go: "go",
  get: "get",
  wander: "wander roam",
  chase: "chase follow",
  flee: "flee avoid",
  reverse: "reverse",
  bounce: "bounce",
  turn: "turn",
  stop: "stop",
  freeze: "freeze",
  thaw: "unfreeze thaw",
  wrap: "wrap",
  jump: "jump leap",
  fall: "fall",
  push: "push",
  kick: "kick",
  destroy: "destroy eat kill collect remove grab gobble",
  pick: "pick gobble eat",
  insert: "insert plant drop create spawn make place put lay grow add",
  make: "make",
  appear: "appear spawn grow sprout",
  pop: "pop show",
  reappear: "reappear respawn regrow",
  come: "come grow",
  shoot: "shoot fire throw launch",
  become: "become turn",
  return: "return go change turn",
  increase: "increase increment",
  decrease: "decrease decrement",
  add: "add",
  start: "start begin",
  keep: "keep",
  control: "control steer",
  press: "press hold",
  equal: "equal",
  will: "will should must can",
};

export type Meaning = keyof typeof VERBS;

/** These end a name whatever follows. Any other verb can be in one, as in "a rain drop". */
const FIRM_VERBS = new Set(
  wordsIn(`touch collide hit catch reach meet see disappear explode die move fly run wander chase flee
    reverse turn stop wrap blow destroy eat become increase decrease add increment decrement insert
    shoot start control equal jump land push`).flatMap((verb) => [verb, thirdPersonOf(verb)]),
);

export const BUILT_IN_NUMBERS: readonly string[] = wordsIn(
  "speed angle size position_x position_y",
);
export const BUILT_IN_STATES: readonly string[] = [
  ...COLORS,
  ...wordsIn("invisible fast slow frozen"),
];

function thirdPersonOf(verb: string): string {
  if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}ies`;
  return /(s|sh|ch|o)$/.test(verb) ? `${verb}es` : `${verb}s`;
}

function participleOf(verb: string): string {
  if (verb === "die") return "dying";
  const doubles = /^([^aeiou]+[aeiou][^aeiouwxy]|begin|control)$/.test(verb);
  return `${doubles ? verb + verb.slice(-1) : verb.replace(/(?<!e)e$/, "")}ing`;
}

const MEANINGS = new Map<string, Meaning[]>();
const PARTICIPLES = new Set<string>();
for (const [meaning, verbs] of Object.entries(VERBS) as [Meaning, string][]) {
  for (const verb of wordsIn(verbs)) {
    const forms = meaning === "will" ? [verb] : [verb, thirdPersonOf(verb), participleOf(verb)];
    for (const form of forms) MEANINGS.set(form, [...(MEANINGS.get(form) ?? []), meaning]);
    PARTICIPLES.add(participleOf(verb));
  }
}

/** Every form of every verb, and the modifiers. */
export function listedWords(): string[] {
  return [...MEANINGS.keys(), ...MODIFIERS];
}

/** With no meaning, whether it is any verb of the language. */
export function isVerb(word: string, meaning?: Meaning): boolean {
  const meanings = MEANINGS.get(word);
  return meanings !== undefined && (meaning === undefined || meanings.includes(meaning));
}

export function shareAMeaning(verb: string, other: string): boolean {
  return (MEANINGS.get(verb) ?? []).some((meaning) => isVerb(other, meaning));
}

export function isFirmVerb(word: string): boolean {
  return FIRM_VERBS.has(word);
}

/** The -ing form of one of the language's verbs. */
export function isParticiple(word: string): boolean {
  return PARTICIPLES.has(word);
}

export function isModifier(word: string): boolean {
  return MODIFIERS.has(word);
}

/** Of "seven", "forty" or "forty-two". */
export function numberNamed(word: string): number | undefined {
  if (UNITS.includes(word)) return UNITS.indexOf(word);
  const [tens, units, more] = word.split("-");
  if (!TENS.includes(tens) || more !== undefined) return undefined;
  const rest = units === undefined ? 0 : UNITS.slice(0, 10).indexOf(units);
  return rest < 0 || units === "zero" ? undefined : 20 + 10 * TENS.indexOf(tens) + rest;
}

/** Whether a word could name a character or an attribute. */
export function isName(word: string): boolean {
  return /^[\p{L}_]/u.test(word) && !FUNCTION_WORDS.has(word) && numberNamed(word) === undefined;
}

export function isPlural(word: string): boolean {
  return !/(ss|us|is)$/.test(word) && singular(word) !== word;
}
