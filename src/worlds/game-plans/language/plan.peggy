// One sentence, as lower-case words with one space after each. Nouns are left as they were typed.
{{
  const wordsIn = (text) => new Set(text.split(" "));
  const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split(" ");
  const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
  const FUNCTION_WORDS = wordsIn(`a an the another all any each every no some and or but when whenever if then otherwise there it they them you its is are not of to by at in on with for from near that than per as left right up down around away same score gone pressed eaten shot destroyed controlled scattered initially equal less greater gameover border borders randomly quickly slowly again also very many several few multiple lots dozen dozens hundred hundreds thousand thousands ${NUMBERS.join(" ")} ${TENS.join(" ")}`);
  const VERBS = wordsIn("touch collide hit catch reach meet see disappear explode die move fly run wander chase flee reverse turn stop wrap blow destroy eat become increase decrease add increment decrement insert shoot start control equal jump land push");
  const isVerb = (word) => word === "flies" || [word, word.replace(/s$/, ""), word.replace(/es$/, "")].some((form) => VERBS.has(form));
  const compound = (tens, units) => TENS.includes(tens) && NUMBERS.slice(1, 10).includes(units) ? 20 + 10 * TENS.indexOf(tens) + NUMBERS.indexOf(units) : undefined;
  const hyphenated = (word) => word.split("-").length === 2 ? compound(...word.split("-")) : undefined;
  const D = Math.SQRT1_2;
  const WAYS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1], west: [-1, 0], east: [1, 0], north: [0, -1], south: [0, 1], northwest: [-D, -D], northeast: [D, -D], southwest: [-D, D], southeast: [D, D] };
}}
{
  const at = options.at;
  const noun = (kind, where, traits = []) => ({ kind, traits, at: at(where) });
  const phrase = (words) => ({ kind: words.at(-1).attribute, at: words.at(-1).at, traits: words.slice(0, -1) });
}

Sentence = @Form !.

Form
  = ("when " / "whenever " / "if ") first:Condition more:(("and " / "or ") Condition)* ", " "then "? actions:Actions
    { return { form: "rule", conditions: [first, ...more.map((one) => one[1])], either: more[0]?.[0] === "or ", actions }; }
  / "otherwise " ", " actions:Actions { return { form: "otherwise", actions }; }
  / "there " Is groups:Group|1.., (", " "and "? / "and ")| { return { form: "declare", groups }; }
  / ("the "? "player " ("controls " / "control ") / "you " ("controls " / "control ")) who:Object mouse:("with " @Device)?
    { return { form: "control", who, mouse: mouse === true }; }
  / who:Subject Is "controlled " ("by " / "with ") mouse:(("the "? "player " / "you ") @("with " @Device)? / Device)
    { return { form: "control", who, mouse: mouse === true }; }
  / who:Subject ("starts " / "start ") ("by " / "out ")? ("moving " / "flying ") direction:Direction speed:Speed?
    { return { form: "alone", actions: [{ type: "move", who, direction, speed: speed ?? undefined, initial: true }] }; }
  / actions:Actions { return { form: "alone", actions }; }

Device = "the "? @("mouse " { return true; } / ("keyboard " / "arrow " "keys ") { return false; })
Group = count:Number? who:Object ("scattered " / "randomly ")* place:Place? Field? { return { who, count: count ?? 1, counted: count !== null, place: place ?? undefined }; }
Place = ("near " / "at " / "in " / "on ") "the "? @(Side / ("middle " / "center " / "centre ") { return "middle"; })
Field = ("of " / "on " / "in " / "around ") "the "? ("screen " / "field " / "canvas ") / "around "
Side = side:("left " / "right " / "top " / "bottom ") { return side.trim(); }

Condition
  = key:Key Is "pressed " { return { type: "key", key }; }
  / ("you " / "the "? "player ") ("presses " / "press ") key:Key { return { type: "key", key }; }
  / side:Quantity comparison:Comparison to:(@Number Unit? / Quantity) { return { type: "compare", ...side, comparison, to }; }
  / all:(("a " / "an " / "any " / "one ") { return false; } / ("all " / "the " / "every ") { return true; })? who:Subject Is "gone "
    { return { type: "gone", who, all }; }
  / who:Subject "and " whom:Subject ("collide " / "collides " / "touch " / "meet ") { return { type: "contact", who, whom }; }
  / who:Subject rest:Happening { return { ...rest, who }; }

Happening
  = Touches Article? side:Side? ("border " / "borders " / "edge ") Field? { return { type: "border", side: side ?? undefined }; }
  / Touches whom:Object { return { type: "contact", whom }; }
  / Is "shot " { return { type: "contact", whom: noun("bullet", offset()), shot: true }; }
  / ("sees " / "see ") whom:Object { return { type: "sight", whom }; }
  / Goes { return { type: "removal" }; }
  / Is trait:Trait { return { type: "state", ...trait }; }

Touches = "touches " / "touch " / ("collides " / "collide ") "with " / "hits " / "hit " / "catches " / "catch " / "reaches " / "reach " / "meets " / "meet "
Goes = "disappears " / "disappear " / "explodes " / "explode " / "dies " / "die " / ("blows " / "blow ") "up " / Is ("eaten " / "destroyed ")

Key
  = Article? @(
      way:("left " / "right " / "up " / "down ") ("arrow " "key "? / "key ")? { return way.trim(); }
    / ("arrow " / "arrows ") ("key " / "keys ")? { return "arrow"; }
    / ("spacebar " / "space " "bar "?) "key "? { return "space"; }
    / ("letter " / "key ")? @Letter "key "?)
  / @Letter "key "?
Letter "a letter" = @[a-z] " "

Comparison
  = Is? sign:("less " { return "<"; } / ("greater " / "more ") { return ">"; }) "than " equal:("or " "equal " "to ")? { return equal ? `${sign}=` : sign; }
  / Is "at " @("least " { return ">="; } / "most " { return "<="; })
  / Is "not " ("equal " "to ")? { return "!="; }
  / (Is? ("equals " / "equal ") "to "? / Is / "reaches ") { return "="; }

Quantity
  = ("the " / "your ")? "score " { return { attribute: "score", at: at(offset()) }; }
  / "the "? name:Word "of " who:Subject { return { who, attribute: name.attribute, at: name.at }; }
  / who:("its " { return noun("it", offset()); } / @Subject "'s ") name:Word { return { who, attribute: name.attribute, at: name.at }; }

Actions
  = first:Action more:((", " "and "? / "and ") "then "? @(Action / Doing))* {
      const all = [first];
      for (const one of more) {
        const { who } = all.at(-1);
        const elided = !one.who && !["end", "set", "add"].includes(one.type);
        all.push(elided ? { ...one, who: who ? { ...who } : noun("it", offset()) } : one);
      }
      return all;
    }

Action
  = ("you " / "the "? "player ") status:(("wins " / "win ") { return "won"; } / ("loses " / "lose ") { return "lost"; }) ("the " "game ")? { return { type: "end", status }; }
  / ("gameover " / "the "? "game " ("is "? "over " / "ends ")) { return { type: "end", status: "lost" }; }
  / side:Quantity change:Change Unit? { return { ...side, ...change }; }
  / who:Subject rest:Doing { return { ...rest, who }; }

Change
  = Is "initially "? amount:Number { return { type: "set", amount, initial: true }; }
  / ("becomes " / "become ") amount:Number { return { type: "set", amount }; }
  / (("increases " / "increase ") "by " / "adds " / "add ") amount:Number { return { type: "add", amount }; }
  / ("decreases " / "decrease ") "by " amount:Number { return { type: "add", amount: -amount }; }
  / ("increments " / "increment ") amount:("by " @Number)? { return { type: "add", amount: amount ?? 1 }; }
  / ("decrements " / "decrement ") amount:("by " @Number)? { return { type: "add", amount: -(amount ?? 1) }; }

Doing
  = (Moves ("around " "randomly "? / "randomly " "around "?) / ("wanders " / "wander ") "around "?) speed:Speed? { return { type: "roam", speed: speed ?? undefined }; }
  / Moves direction:Direction speed:Speed? { return { type: "move", direction, speed: speed ?? undefined }; }
  / type:(("chases " / "chase ") { return "chase"; } / ("flees " / "flee ") "from "? { return "flee"; }) whom:Object speed:Speed? { return { type, whom, speed: speed ?? undefined }; }
  / (("reverses " / "reverse ") ("its "? ("direction " / "directions "))? / ("turns " / "turn ") "around ") { return { type: "reverse" }; }
  / ("stops " / "stop ") "moving "? { return { type: "stop" }; }
  / ("wraps " / "wrap ") "around " { return { type: "wrap" }; }
  / Goes { return { type: "remove" }; }
  / ("destroys " / "destroy " / "eats " / "eat ") whom:Object { return { type: "destroy", whom }; }
  / ("inserts " / "insert ") anywhere:"[4] "? "one "? whom:Object { return { type: "insert", whom, anywhere: anywhere !== null }; }
  / ("shoots " / "shoot ") direction:Way { return { type: "shoot", direction }; }
  / initial:(Is "initially "? { return true; } / ("becomes " / "become " / "turns " / "turn ") { return false; }) trait:Trait seconds:("for " @Number ("seconds " / "second "))?
    { return { type: "become", ...trait, seconds: seconds ?? undefined, initial }; }

Moves = "moves " / "move " / "flies " / "fly " / "runs " / "run "
Direction = Way / "in " Article? @("same " { return "same"; } / "random " { return "random"; }) ("direction " / "directions ")
Way = ("to " "the ")? way:("left " / "right " / "up " / "down " / "north " / "south " / "east " / "west " / "northeast " / "northwest " / "southeast " / "southwest ") { return WAYS[way.trim()]; }
Speed = "at " @Number Unit?
Unit = ("pixels " / "pixel ") ("per " "frame ")? / "points " / "point " / "degrees " / "degree "
Is = "is " / "are "
Article = ("a " / "an " / "the " / "another " / "all " "the "? / "any " / "each " / "every ") "new "?
Trait = not:"not "? word:Word { return { ...word, value: not === null }; }

Subject = Pronoun / Article? words:(Word (!Verb @Word / @Fly &Verb / @Fly &Is)*) that:That? { return phrase([...that ?? [], words[0], ...words[1]]); }
Object = Pronoun / Article? words:(Word (!Verb @Word / Fly)*) that:That? { return phrase([...that ?? [], words[0], ...words[1]]); }
That = "that " Is trait:Trait { return [trait]; }
Pronoun = "it " { return noun("it", offset()); } / ("they " / "them ") { return noun("they", offset()); }
Fly = &("fly " / "flies ") @Word
Verb = word:Text &{ return isVerb(word); }
Word "a name" = word:Text &{ return /^[\p{L}_]/u.test(word) && !FUNCTION_WORDS.has(word) && !hyphenated(word); } { return { attribute: word, value: true, at: at(offset()) }; }
Number "a number"
  = digits:$("-"? [0-9]|0..9| ("." [0-9]+)?) " " &{ return /\d/.test(digits); } { return Number(digits); }
  / tens:Text units:Text &{ return compound(tens, units); } { return compound(tens, units); }
  / word:Text &{ return hyphenated(word); } { return hyphenated(word); }
  / ("a " / "one ") "hundred " { return 100; }
  / word:Text &{ return NUMBERS.includes(word); } { return NUMBERS.indexOf(word); }
  / word:Text &{ return TENS.includes(word); } { return 20 + 10 * TENS.indexOf(word); }
Text = @$[^ ]+ " "
