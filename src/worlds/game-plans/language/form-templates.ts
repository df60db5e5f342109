/* The forms that a hint can offer, each with the words that suggest it. The first that fits is taken. */
import { plural } from "pluralize";
import { withArticle } from "./standard-form";

export type Role = "condition" | "action" | "alone";

/** What fills a form in. `a` acts, `b` is acted on, and `last` is the last kind named. */
export interface Blanks {
  readonly a: string;
  readonly b: string;
  readonly last: string;
  readonly player: string;
  /** The clause names two kinds. */
  readonly hasTwo: boolean;
  readonly loses: boolean;
  /** The clause names one kind, and that is not the player. */
  readonly isRival: boolean;
  /** The sentence is about the arrow keys, or with a direction about one of them. */
  readonly arrow?: string;
  readonly number?: number;
  readonly way?: string;
  readonly color?: string;
}

type Forms = readonly (readonly [
  cue: RegExp,
  write: (blanks: Blanks) => string | undefined | false,
])[];

export const KEYS =
  /\b(press|key|arrow|button|wasd|control|steer|(?:(?:up|down|left|right)\b.*){3}|(?:all|any|every|four) direction)/;
const EATS =
  /\b(eat|ate\b|nibbl|munch|chomp|chew|bit|devour|swallow|consum|gobbl|collect|pick|tak|took|get|got|kill|destroy)/;
const GOES = /\b(disap|vanish|die|dead|gone|away|remov|delet|explod|poof|pop\b|pops\b)/;
const NEW =
  /\b(new|another|more|again|back|else|random (place|spot)|replac|re?(appear|spawn|grow)|appear|grow|spawn|plant|teleport|run out|infinite|endless)/;
const SCORE = /\b(score|points?)\b/;

const RELEASES = /\b(releas|lets? go|stops? (press|hold)|not\b)/;

const CONDITIONS: Forms = [
  [new RegExp(`^(?=.*${RELEASES.source}).*\\bspace`), () => "the space bar is not pressed"],
  [/\bspace/, () => "the space bar is pressed"],
  [
    new RegExp(`^(?=.*${RELEASES.source}).*${KEYS.source}`),
    ({ way }) => (way ? `the ${way} arrow is not pressed` : "no arrow is pressed"),
  ],
  [KEYS, ({ way }) => `${way ? `the ${way}` : "an"} arrow is pressed`],
  [/\bclick/, () => "the mouse is clicked"],
  [
    /\b(score|points?)\b.*\b(more|over|above|great|high)/,
    ({ number = 9 }) => `the score is greater than ${number}`,
  ],
  [SCORE, ({ number = 9 }) => `the score equals ${number}`],
  [/\b(border|edge|side|screen)/, ({ a }) => `${withArticle(a)} reaches a border`],
  [EATS, ({ last, number = 1 }) => number > 1 && `${number} ${plural(last)} are eaten`],
  [GOES, ({ last, number = 1 }) => number > 1 && `${number} ${plural(last)} are gone`],
  [/\b(shoot|shot)/, ({ last }) => `${withArticle(last)} is shot`],
  [/\b(all|no|none|every|last|run out|runs out)\b/, ({ last }) => `all ${plural(last)} are gone`],
  [/\b(see|saw|near|close|look|spot)/, ({ a, b }) => `the ${a} sees ${withArticle(b)}`],
  [
    /\b(touch|to|onto|on|over|into)\b/,
    ({ a, b, hasTwo }) => hasTwo && `the ${a} touches ${withArticle(b)}`,
  ],
  [EATS, ({ a, b, hasTwo }) => hasTwo && `the ${a} eats ${withArticle(b)}`],
  [/./, ({ a, b, hasTwo }) => hasTwo && `the ${a} touches ${withArticle(b)}`],
  [new RegExp(`${EATS.source}|${GOES.source}`), ({ last }) => `${withArticle(last)} disappears`],
  [/./, ({ a, b }) => `the ${a} touches ${withArticle(b)}`],
];

const ACTIONS: Forms = [
  [/\b(win|won|victory)/, ({ isRival }) => (isRival ? "you lose" : "you win")],
  [
    /\breset.* score|score.* (reset|back to|zero)/,
    ({ number = 0 }) => `the score becomes ${number}`,
  ],
  [
    /\blos[et].* points?|score.* (down|drop|less|minus)/,
    ({ number = 1 }) => `the score decreases by ${number}`,
  ],
  [SCORE, ({ number = 1 }) => `the score increases by ${number}`],
  [
    /\b(life|lives)\b/,
    ({ a, number, loses }) =>
      loses
        ? `the lives of the ${a} decreases by ${number ?? 1}`
        : `the lives of the ${a} is ${number ?? 3}`,
  ],
  [/\b(los[et]|game)/, ({ isRival, loses }) => (isRival && loses ? "you win" : "you lose")],
  [
    /\b(teleport|(move|go|jump).* (random|else))/,
    ({ last }) => `the ${last} disappears and a new ${last} appears somewhere else`,
  ],
  [NEW, ({ last }) => `a new ${last} appears somewhere else`],
  [/\b(direction|way|arrow|where)/, ({ a }) => `the ${a} moves in the same direction`],
  [EATS, ({ a, b, hasTwo }) => hasTwo && `the ${a} eats the ${b}`],
  [new RegExp(`${EATS.source}|${GOES.source}`), ({ last }) => `the ${last} disappears`],
  [/\b(speed|faster|slower|quick)/, ({ a, number = 3 }) => `the speed of the ${a} is ${number}`],
  [/\b(size|big|small|large|shrink)/, ({ a, number = 45 }) => `the size of the ${a} is ${number}`],
  [/\b(jump|hop|leap)/, ({ a }) => `the ${a} jumps`],
  [/\b(shoot|fire)/, ({ a, way = "up" }) => `the ${a} shoots ${way}`],
  [/\b(turn|bounc|revers)/, ({ a, color }) => !color && `the ${a} turns around`],
  [/\b(stop|stay|block|not (go|move|pass))/, ({ a }) => `the ${a} stops`],
  [/\b(flee|escap|avoid|hide|from)/, ({ a, b, hasTwo }) => hasTwo && `the ${a} flees the ${b}`],
  [
    /\b(mov|go|walk|hop|run|follow)/,
    ({ a, way, arrow }) =>
      arrow !== undefined && `the ${a} moves ${way ?? (arrow || "in the same direction")}`,
  ],
  [/./, ({ a, color }) => color && `the ${a} becomes ${color}`],
  [/./, ({ a, way }) => way && `the ${a} moves ${way}`],
  [/./, ({ a, b, hasTwo }) => hasTwo && `the ${a} chases the ${b}`],
  [/./, ({ a }) => `the ${a} moves around`],
];

/** A sentence with no When often describes a whole rule. */
const WHOLE_SENTENCES: Forms = [
  [/\bmouse\b/, ({ a }) => a !== "mouse" && `you control the ${a} with the mouse`],
  [
    /\bspace.* shoot|shoot.* space/,
    ({ a }) => `when the space bar is pressed , the ${a} shoots up`,
  ],
  [/\bspace/, ({ a }) => `when the space bar is pressed , the ${a} jumps`],
  [KEYS, ({ a }) => `when an arrow is pressed , the ${a} moves in the same direction`],
  [
    /\b(win|won)/,
    ({ last, number }) =>
      number
        ? `when the score equals ${number} , you win`
        : `when all ${plural(last)} are gone , you win`,
  ],
  [
    NEW,
    ({ last }) => `when ${withArticle(last)} disappears , a new ${last} appears somewhere else`,
  ],
  [
    EATS,
    ({ a, b, hasTwo, player }) =>
      `when the ${hasTwo ? a : player} touches ${withArticle(hasTwo ? b : a)} , it eats the ${hasTwo ? b : a}`,
  ],
  [
    /\b(through|block|stop)/,
    ({ a, b, hasTwo }) => hasTwo && `when the ${a} touches ${withArticle(b)} , it stops`,
  ],
];

/** Whether a sentence with no When is about eating or growing back, which need one. */
export function impliesRule(text: string): boolean {
  return NEW.test(text) || EATS.test(text);
}

/** The form that a clause's words suggest, filled in. */
export function formFor(text: string, role: Role, blanks: Blanks): string {
  const forms = { condition: CONDITIONS, action: ACTIONS, alone: [...WHOLE_SENTENCES, ...ACTIONS] }[
    role
  ];
  // The last form of each list fits any words.
  return forms.map(([cue, write]) => cue.test(text) && write(blanks)).find(Boolean) as string;
}
