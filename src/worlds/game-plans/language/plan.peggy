// One sentence, as lower-case words with one space after each. It gives a list of `Statement`s
// (statements.ts), whose nouns are as they were typed. The classes of words are in vocabulary.ts.
{{
  const D = Math.SQRT1_2;
  const WAYS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1], west: [-1, 0], east: [1, 0], north: [0, -1], south: [0, 1], northwest: [-D, -D], northeast: [D, -D], southwest: [-D, D], southeast: [D, D] };
  const INSERT_WAYS = [WAYS.up, WAYS.right, WAYS.down, WAYS.left];
  const ON_THE_SPOT = { offset: [0, 0] };
  const ANYWHERE = { places: [] };
  const CAN_BE_INITIAL = ["set", "become", "move", "display", "declare", "place"];
  const offsetOf = ([x, y], distance) => ({ offset: [x * (distance ?? 30) + 0, y * (distance ?? 30) + 0] });
  const phrase = (article, words) => ({ kind: words.at(-1).attribute, at: words.at(-1).at, traits: words.slice(0, -1), ...article });
  const optional = (value) => value ?? undefined;

  // A predicate is a function from its subject to a clause, or to conditions.
  const doing = (fields) => (who) => ({ ...fields, who });
  const become = (attribute, value, at, seconds) => doing({ type: "become", attribute, value, at, seconds: optional(seconds) });
  const statementsOf = (tests, clauses) => tests.alternatives.map((conditions) => structuredClone({ type: "when", conditions, clauses, either: tests.either }));

  // Fills in what each part leaves out from the part before. It gives nothing if that cannot be done.
  function joined(parts) {
    const all = [];
    let subjects = [];
    for (const { clauses, predicate, it, whom, ...part } of parts) {
      if (clauses) subjects = part.subjects ?? clauses.slice(-1).flatMap(({ who }) => who ?? []);
      if (whom && !["destroy", "push", "insert"].includes(all.at(-1).type)) return undefined;
      if (whom) all.push({ ...all.at(-1), whom, ...(all.at(-1).count && { count: 1 }) });
      else all.push(...(clauses ?? (subjects.length > 0 ? subjects : [it]).flatMap(predicate)));
    }
    return all;
  }

  function placementOf(pieces) {
    const all = pieces.flat();
    const grid = all.findLast((one) => one.grid?.rows ?? one.grid?.columns) ?? all.find((one) => one.grid);
    const isRandom = all.some((one) => one.random) && grid?.grid.rows === undefined && !all.some((one) => one.neat);
    return { places: all.flatMap((one) => one.places ?? []), grid: isRandom ? undefined : grid?.grid };
  }
}}
{
  const { at, endsName, words: { isVerb, isFirmVerb, isModifier, isParticiple, isPlural, isName, numberNamed } } = options;
  const noun = (kind, where, more) => ({ kind, traits: [], at: at(where), ...more });
  const pronoun = (word, where, more) => noun("", where, { pronoun: word, ...more });
  const implied = (kind, where) => noun(kind, where, { article: "implied" });
}

Sentence = @MouseRule !. / @Rule !. / @Otherwise !. / @Plain !.

Rule = tests:(@When Then / @Timer ", "?) clauses:Clauses { return statementsOf(tests, clauses); }
Then = ", " "then "? / "then "
Otherwise = ("otherwise " / "else ") ", "? clauses:Clauses { return [{ type: "otherwise", conditions: [], clauses }]; }
Plain
  = AtStart ", "? clauses:Clauses &{ return clauses.every(({ type }) => CAN_BE_INITIAL.includes(type)); }
    { return [{ type: "alone", conditions: [], clauses: clauses.map((one) => ({ ...one, initial: true })) }]; }
  / clauses:Clauses tests:(", "? @(When / Timer))? { return tests ? statementsOf(tests, clauses) : [{ type: "alone", conditions: [], clauses }]; }
AtStart = ("at " / "in ") "the " ("start " / "beginning ") ("of " "the " "game ")? / "at " "first " / "when " "the " "game " ("starts " / "begins ")
MouseRule = ("when " / "if ") "the " "mouse " ("moves " / Is "moved ") Then "the "? axis:("horizontal " { return ["x"]; } / "vertical " { return ["y"]; })? "position " "of " who:Object Is "determined "
  { return [{ type: "alone", conditions: [], clauses: [{ type: "control", who, mouse: axis ?? ["x", "y"] }] }]; }
Timer = repeats:(("every " / "each ") { return true; } / "after " { return false; }) seconds:(Seconds / TimeUnit)
  { return { alternatives: [[{ type: "timer", seconds, repeats }]] }; }

End = !. / ", " / "and " / "or " / "then " / WhenWord / Timer
And = ", " "and "? / "and "

// Conditions. Each rule gives a list of alternatives.

WhenWord = "when " / "whenever " / "if " / "while " / "once " / "after " / ("every " / "each ") "time " / "as " "soon " "as "
When = WhenWord first:Condition more:(("and " / "or ") Condition)* {
    const all = [first, ...more.map((one) => one[1])];
    if (more.length > 0 && more.every((one) => one[0] === "or ")) return { alternatives: all.flat().map((one) => [one]), either: true };
    // Three conditions are refused later, so there is no need to multiply them out.
    if (all.length > 2) return { alternatives: [all.map((one) => one[0])] };
    return { alternatives: all.reduce((sofar, next) => sofar.flatMap((some) => next.map((one) => [...some, one])), [[]]) };
  }

Condition
  = keys:Keys Is not:"not "? Pressed Keyboard? { return keys.map((key) => ({ type: not ? "no-key" : "key", key })); }
  / Player (Is &Participle)? Press "down "? keys:Keys "down "? Keyboard? { return keys.map((key) => ({ type: "key", key })); }
  / "no " "arrow " ("key " / "keys ")? Is Pressed { return [{ type: "no-key", key: "arrow" }]; }
  / ("the " "mouse " "button "? Is ("clicked " / "pressed ") / Player ("click " / "clicks ") ("the " "mouse ")?) { return [{ type: "key", key: "click" }]; }
  / one:(@Compare &End / @Count &End / @Pair &End) { return [one]; }
  / subjects:Subject|1.., "or "| happening:Happening { return subjects.flatMap(happening); }

Compare
  = side:Quantity (Is / "reaches ") to:Number Unit? "or " comparison:(("more " / "higher " / "above ") { return ">="; } / ("less " / "fewer " / "lower " / "below ") { return "<="; })
    { return { type: "compare", ...side, comparison, to }; }
  / side:Quantity comparison:Comparison to:(@Number Unit? / Quantity) { return { type: "compare", ...side, comparison, to }; }
  / Player ("have " / "has " / "reach " / "reaches " / Get) amount:Number "points " { return { type: "compare", attribute: "score", at: at(offset()), comparison: ">=", to: amount }; }
Count
  = "there " Is bound:Bound who:Object ("left " / "remaining ")? Field? { return { type: "count", who, ...bound }; }
  / "no " "more "? who:Object (Is ("left " / "remaining ") / "remain " / "remains ") { return { type: "count", who, comparison: "=", amount: 0 }; }
  / "the "? "last " NoArticle who:Subject (Goes / Is "gone ") { return { type: "gone", who, count: "all", once: true }; }
  / !"one " count:Whole ("of " &"the " / NoArticle) who:Subject (Goes / Is "gone ") { return { type: "gone", who, count, once: true }; }
Bound = "no " "more "? !"than " { return { comparison: "=", amount: 0 }; } / comparison:Inequality? amount:Whole NoArticle { return { comparison: comparison ?? "=", amount }; }
Pair
  = ("two " / "2 ") NoArticle who:Subject Collide { return { type: "contact", who, whom: { ...who, scope: "other" } }; }
  / who:Subject "and " whom:Subject Collide { return { type: "contact", who, whom }; }
  / who:Subject (CollideVerb "with "? / Touch / Bump "into ") EachOther { return { type: "contact", who, whom: { ...who, scope: "other" } }; }
  / who:Subject CollideVerb { return { type: "contact", who, whom: { ...who, scope: "other" } }; }
Collide = (CollideVerb / "touch " / "meet " / "hit " &EachOther) ("with "? EachOther)?
EachOther = "each " "other " / "one " "another "

Happening
  = is:Is "gone " { return (who) => ({ type: "gone", who: is === "are " && who.article === "the" ? { ...who, scope: "all" } : who, count: /^(the|all|every)\b/.test(who.article ?? "") ? "all" : 1 }); }
  / Passive ("eaten " / "destroyed " / "killed " / "collected " / "removed ") "by " whom:Object { return doing({ type: "removal", whom }); }
  / Passive ("touched " / "hit " / "caught ") "by " whom:Object { return doing({ type: "contact", whom }); }
  / Passive "shot " whom:("by " @Object)? { return doing({ type: "contact", whom: whom ?? implied("bullet", offset()), shot: true }); }
  / Is trait:Trait &End { return doing({ type: "state", ...trait }); }
  / Goes { return (who) => /^(all|every)\b/.test(who.article ?? "") ? { type: "gone", who, count: "all", once: true } : { type: "removal", who }; }
  / (Is &Participle)? NotInName @(
      (Land "on " ("top " "of ")? / Stomp) targets:Targets { return (who) => targets.map((one) => ({ ...one, who, ...(one.whom && { fromAbove: true }) })); }
    / Touches targets:Targets { return (who) => targets.map((one) => ({ ...one, who })); }
    / See objects:Objects { return (who) => objects.map((whom) => ({ type: "sight", who, whom })); }
    / Destroys objects:Objects { return (whom) => objects.map((who) => ({ type: "removal", who, whom })); })

Touches = Touch / CollideVerb "with " / Bump "into " / Get "to "
Targets = first:Target more:("or " @Target &End !("and " Subject Collide))* { return [first, ...more]; }
Target = side:Border { return { type: "border", side: optional(side) }; } / whom:Object { return { type: "contact", whom }; }
Objects = first:Object more:("or " @Object &End !("and " Subject Collide))* { return [first, ...more]; }
Border = Article? @(@Side? ("border " / "borders " / "edge " / "edges ") Field? / @Side "side " Field? / @Side? ("side " / "sides ")? &"of " Field)
Goes
  = !Participle Vanish / Blow "up " / Go "away " !"from "
  / Passive ("eaten " "up "? / "destroyed " / "picked " "up ") / (Get / Have "been ") ("killed " / "collected " / "removed ")
  / Have ("disappeared " / "exploded " / "died " / "vanished " / "gone " / "blown " "up ")
Passive = Is / Get / Have "been "
Destroys = Pick "up " / Destroy

Pressed = ("pressed " / "held " / "pushed ") "down "?
Keyboard = "on " ("the " / "your ") "keyboard "
Keys = Key|1.., "or "|
Key
  = (("one " / "any ") "of " "the " / "a " / "an " / "the " / "any ")? @(
      way:("left " / "right " / "up " / "down ") ("arrow " KeyWord? / KeyWord)? { return way.trim(); }
    / ("arrow " / "arrows ") KeyWord? { return "arrow"; }
    / ("spacebar " / "space " "bar "?) KeyWord? { return "space"; }
    / ("letter " / "key ")? @Letter KeyWord?)
  / @Letter KeyWord?
KeyWord = "key " / "keys " / "button " / "buttons "
Letter "a letter" = @[a-z] " "

Comparison
  = Is? @Inequality
  / Is "not " ("equal " "to ")? { return "!="; }
  / (Is? ("equals " / "equal ") "to "? / Is / "reaches " / "gets " "to " / "= ") { return "="; }
Inequality
  = sign:(("less " / "fewer " / "smaller " / "lower ") { return "<"; } / ("greater " / "more " / "bigger " / "higher ") { return ">"; }) "than " equal:("or " "equal " "to ")? { return equal ? `${sign}=` : sign; }
  / ("over " / "above ") &Number { return ">"; }
  / ("under " / "below ") &Number { return "<"; }
  / "at " @("least " { return ">="; } / "most " { return "<="; })
  / sign:[<>] " " equal:"= "? { return equal ? `${sign}=` : sign; }

Quantity
  = ("the " / "your " / "my ")? "score " { return { attribute: "score", at: at(offset()) }; }
  / "the "? name:Word "of " who:Subject { return { who, attribute: name.attribute, at: name.at }; }
  / who:("its " { return pronoun("it", offset()); } / @Subject "'s ") name:Word { return { who, attribute: name.attribute, at: name.at }; }

// Clauses. After an "and", the subject or the verb may be left out.

Clauses = first:(Clause / Command) more:(And ("then " / "also ")? @(Clause / predicate:Predicate { return { predicate, it: pronoun("it", offset()) }; } / Command / &Article whom:Object &End { return { whom }; }))*
  &{ return joined([first, ...more]); } { return joined([first, ...more]); }

Clause
  = clauses:(@Ending &End / @Scoring &End / @Canvas &End / Declaration / @Control &End / @Arithmetic &End / @Appearance &End) { return { clauses: [clauses].flat() }; }
  / subjects:Subjects predicate:Predicate { return { subjects, clauses: subjects.flatMap(predicate) }; }
// In "it turns red and the moth dies", "turns red" is not the first of two subjects.
Subjects = ("both " &(Subject "and "))? some:Listed|1.., ", "| ", "? "and " more:Listed|1.., "and "| { return [...some, ...more]; } / !(!Fly FirmVerb !FirmVerb !Is) who:Subject { return [who]; }
Listed = !Verb !Modifier @Subject
Command = clause:(
    Add amount:Points "to " ("the " / "your ") "score " { return { type: "add", attribute: "score", at: at(offset()), amount }; }
  / sign:Sign side:Quantity amount:("by " @Number Unit?)? { return { type: "add", ...side, amount: sign * (amount ?? 1) }; }
  / ("display " / "show ") side:Quantity { return { type: "display", ...side, initial: true }; }
  / Destroy who:Object { return { type: "remove", who }; }
  / InsertVerb made:Newcomer where:Where? { return { type: "insert", ...made, where: where ?? ANYWHERE }; }) &End { return { clauses: [clause] }; }

Ending
  = Player "will "? status:(("wins " / "win ") { return "won"; } / ("loses " / "lose ") { return "lost"; }) ("the " "game ")? { return { type: "end", status }; }
  / ("gameover " / ("the " / "it " Is)? "game " ("is "? "over " / "ends ")) { return { type: "end", status: "lost" }; }
Scoring = Player sign:((Get / "win " / "wins " / "gain " / "gains " / "earn " / "earns " / "score " / "scores ") { return 1; } / ("lose " / "loses ") { return -1; }) amount:Points
  { return { type: "add", attribute: "score", at: at(offset()), amount: sign * amount }; }
Points = @(Number / "a " { return 1; }) ("point " / "points " / &"to ")
Canvas = (("there " / "it " / "this ") Is "a " / "a ")? "wide " "canvas " ("with " / "of ") screens:Screens { return screens; } / "the " "canvas " Is @Screens "wide "
Screens = screens:Number ("frames " / "frame " / "screens " / "screen ") { return { type: "canvas", screens }; }

Arithmetic = side:Quantity change:Change Unit? everyFrame:EveryFrame? { return { ...side, ...change, ...(everyFrame && { everyFrame: true, initial: false }) }; }
Change
  = (Is "initially "? ("set " "to ")? / Start ("at " / "as ")) amount:Number { return { type: "set", amount, initial: true }; }
  / ("becomes " / "become ") amount:Number { return { type: "set", amount }; }
  / Is ("displayed " / "shown ") { return { type: "display", initial: true }; }
  / Add amount:Number { return { type: "add", amount }; }
  / "will "? sign:(Sign / Go @("up " { return 1; } / "down " { return -1; }) / Is @("increased " { return 1; } / "decreased " { return -1; })) amount:("by "? @Number)? { return { type: "add", amount: sign * (amount ?? 1) }; }
Sign = Increase { return 1; } / Decrease { return -1; }
EveryFrame = "in "? ("every " / "each ") "frame "

// Setting up.

Declaration
  // After the last group, "and a red fire ball" must not be read as a red that fires a ball.
  = ("there " (Is / "will " "be " / "should " "be ") / ("the " "game " ("has " / Start "with "))) groups:Group|1.., And| !(And !("there " / "the " / Pronoun)) { return groups.flat(); }
  / count:Amount NoArticle who:Subject Is placement:Placement &End { return { type: "declare", who, count, counted: true, restates: true, ...placement }; }
Amount = Number / ("a " / "an ") { return 1; }
Group = ("just " / "only " / "exactly " / "also ")? count:(@Number NoArticle)? !Pronoun who:Object placement:Placement? more:Relative? later:Placement? &{ return !(placement && later); } &End
  { return [{ type: "declare", who, count: count ?? 1, counted: count !== null, places: [], ...(placement ?? later) }, ...(more ? [more({ ...who, article: "the" })].flat() : [])]; }
Relative
  = ", "? That? Is? @Controlled
  / That Player Can? (ControlVerb / Move) device:(With @Device)? { return doing({ type: "control", mouse: [], ...device }); }
  / That @Predicate
  / &(Participle !Word / Participle Modifier) @Doing
That = "that " / "which " / "who "

Placement = pieces:(", "? @PlacementPiece)+ &{ return pieces.filter((one) => one.places).length <= 1; } { return placementOf(pieces); }
PlacementPiece
  = ("scattered " / "randomly " / "at " "random " / "all " "over " Area? / "everywhere " / "anywhere " / "somewhere " / RandomPlace) { return { random: true }; }
  / ("spread " "out "? / "arranged ") { return { grid: {} }; }
  / ("aligned " / "lined " "up " / "evenly " / "in " "rows ") { return { grid: {}, neat: true }; }
  / rows:Whole ("by " / "x ") columns:Whole { return { grid: { rows, columns } }; }
  / "in " rows:(Whole / "a " { return 1; }) ("row " / "rows " / "line " / "lines ") columns:("of " @Whole)? { return { grid: { rows, columns: optional(columns) } }; }
  / places:Place { return { places }; }
  / ("placed " / "located " / "positioned " / Field / "around " / "about ") { return {}; }
Place = ("near " / "at " / "in " / "on " / "around " / "across " / "along ") "the "? places:(
    high:(("top " / "upper ") { return "top"; } / ("bottom " / "lower ") { return "bottom"; }) wide:(Across / Middle)? { return wide ? [high, wide] : [high]; }
  / one:(Across / Middle) { return [one]; }) ("half " / "side " / "part " / "corner ")? (&"of " Field)? { return places; }
Across = side:("left " / "right ") { return side.trim(); }
Middle = ("middle " / "center " / "centre ") { return "middle"; }
Side = Across / side:("top " / "bottom ") { return side.trim(); }
Field = ("of " / "on " / "in " / "around " / "across " / "over " / "throughout ") Area
Area = ("the " / "a ")? ("whole " / "entire ")? (("playing " / "play " / "game ")? ("screen " / "field " / "canvas " / "area " / "board ") / "game " / "map " / "world ")
RandomPlace = ("in " / "at " / "on ") ("a " / "some ")? ("random " / "new " / "different " / "another " / "other ")+ ("place " / "places " / "spot " / "spots " / "location " / "locations " / "position " / "positions ")

Control
  = Player Can? ControlVerb who:Object device:(With @Device)? { return { type: "control", who, mouse: [], ...device }; }
  / (Player Can?)? (ControlVerb / Move) &Article who:Object "around "? With device:Device { return { type: "control", who, ...device }; }
  / (Player Can?)? ("use " / "uses ") device:Device "to " (ControlVerb / Move) who:Object "around "? { return { type: "control", who, ...device }; }
  / device:Device &{ return device.arrows; } (ControlVerb / Move) who:Object "around "? { return { type: "control", who, ...device }; }
  / Player (Is / "am " / ("play " / "plays ") "as ") &Article who:Object { return { type: "control", who, mouse: [] }; }
Controlled = "controlled " device:("by " Player @(With @Device)? / (With / "by ") @Device) { return doing({ type: "control", mouse: [], ...device }); }
With = "with " / "by "? "using "
Device = ("the " / "your ")? @(
    "mouse " { return { mouse: ["x", "y"] }; }
  / "keyboard " { return { mouse: [] }; }
  / ("four " / "4 ")? ("arrow " KeyWord / "arrows ") Keyboard? { return { mouse: [], arrows: true }; })
Player = "the "? ("player " / "user ") / "you " / "i "

// New characters.

Newcomer = count:(!Pronoun @Whole NoArticle)? (("more " / "new " / "extra ") &Word)* !Person whom:Object { return { whom, count: count ?? 1 }; }
Appearance = &(Whole / "a " / "an " / "another " / "new " / "more ") made:Newcomer Will? (Appears / (Passive / "be ") ("inserted " / "added " / "created " / "planted " / "placed " / "spawned " / "made ")) where:Where?
  &{ return !where?.offset; } { return { type: "insert", ...made, where: where ?? ANYWHERE }; }
Appears = Appear / Pop "up "
Where = pieces:(", "? @WherePiece)+ &{ return pieces.filter((one) => one !== ANYWHERE).length <= 1 && (pieces.length === 1 || !pieces.some((one) => one.offset)); } { return pieces.find((one) => one !== ANYWHERE) ?? ANYWHERE; }
WherePiece
  = (("somewhere " / "anywhere " / "someplace ") ("else " / "new " / "different " / "random ")? / "elsewhere " / "randomly " / "at " "random " / RandomPlace) { return ANYWHERE; }
  / places:Place { return { places }; }
  / Field { return ANYWHERE; }
  / ("on " "the " "spot " / "in " "its " "place " / "there " / "where " "it " Is) { return ON_THE_SPOT; }
  / distance:(@Number Pixels)? way:(("above " { return WAYS.up; } / "below " { return WAYS.down; }) / "to " "its " side:Across { return WAYS[side]; }) ("it " / "itself ")? { return offsetOf(way, distance); }
Bracket
  = "[4] " { return ANYWHERE; }
  / "[" way:[0-3] distance:("," @$[0-9]|1..4|)? "] " { return offsetOf(INSERT_WAYS[way], distance && Number(distance)); }

// What a character does.

Predicate
  = initial:(Is "initially "? { return true; } / Will? Become { return false; }) trait:Trait seconds:Duration? everyFrame:EveryFrame? &End
    { return doing({ type: "become", ...trait, seconds: optional(seconds), initial: initial && !everyFrame }); }
  / Is @Controlled &End
  / Is "the " ("player " / "user ") &End { return doing({ type: "control", mouse: [] }); }
  / (Is / Start ("out " / "off ")?) placement:Placement &End { return doing({ type: "place", ...placement }); }
  / starts:(Start ("to " / ("by " / "out " / "off ")? &Participle) { return true; } / Keep "on "? &Participle { return false; }) predicate:Doing &End
    { return (who) => [predicate(who)].flat().map((one) => (one.type === "move" ? { ...one, lasts: true, initial: starts } : one)); }
  / "can " &(Destroy / Pick / Push / Kick) predicate:Doing &End { return (who) => ({ ...predicate(who), onContact: true }); }
  / "can " &Move predicate:Doing &End &{ return predicate().type === "control"; } { return predicate; }
  / ("always " / "also ")? (Is &Participle / Will / !Participle) predicate:Doing everyFrame:EveryFrame? &End
    { return everyFrame ? (who) => [predicate(who)].flat().map((one) => ({ ...one, everyFrame: true })) : predicate; }

// In "the fire plant explodes", nobody plants an explode.
NotInName = &FirmVerb / !(Text (!Fly FirmVerb / Fall / Vanish / Appear / Reappear / Bounce / Freeze / Jump / Wander))
Doing = NotInName @Action
Action = Motion / Turning / Removal / Making
  / Jump "up "? { return doing({ type: "jump" }); }
  / Fall "down "? { return doing({ type: "fall" }); }
  / Push !Verb whom:Object { return doing({ type: "push", whom }); }
  / Kick !Verb whom:Object direction:Way? "away "? { return doing({ type: "kick", whom, direction: optional(direction) }); }
  / Return "back "? "to " ("its " / "the " / "their ")? ("original " / "normal ") ("color " / "colour ") { return doing({ type: "uncolor" }); }
  / (Freeze / Stop "moving "? &Duration) seconds:Duration? { return become("frozen", true, at(offset()), seconds); }
  / Thaw { return become("frozen", false, at(offset())); }
  / Stop "moving "? { return doing({ type: "stop" }); }

Motion
  = Move "around "? With device:Device { return doing({ type: "control", ...device }); }
  / Chase "the "? "arrow " "keys " { return doing({ type: "control", mouse: [], arrows: true }); }
  / (Move ("around " "randomly "? / "randomly " "around "? / "about ") / Wander "around "? "randomly "?) (&"the " Area / Field)? speed:Speed? { return doing({ type: "roam", speed: optional(speed) }); }
  / Move direction:ToAndFro speed:Speed? { return doing({ type: "patrol", direction, speed: optional(speed) }); }
  / Move step:(direction:Heading "by "? distance:Distance { return { direction, distance }; } / distance:Distance direction:Heading { return { direction, distance }; }) { return doing({ type: "step", ...step }); }
  / (Chase / Move ("toward " / "towards " / "after ")) whom:Object speed:Speed? { return doing({ type: "chase", whom, speed: optional(speed) }); }
  / (Flee "away "? "from "? / Move "away "? "from ") whom:Object speed:Speed? { return doing({ type: "flee", whom, speed: optional(speed) }); }
  / Move "straight "? direction:Direction speed:Speed? { return doing({ type: "move", direction, speed: optional(speed) }); }
  / Move speed:Speed { return doing({ type: "pace", speed }); }
ToAndFro = ("back " "and " "forth " / "from "? "side " "to " "side ") { return WAYS.right; }
  / first:Way "and " second:Way &{ return first[0] === -second[0] && first[1] === -second[1]; } { return first; }
Direction = Heading
  / ("in " ("the "? "same " / "that ") "direction " / "in "? ("the " "same " / "that ") "way " / "in " "the " "direction " "of " "the " ("arrow " "key "? / "key ")) { return "same"; }
  / "in " ("the " / "a " / "any " / "another ")? @("same " { return "same"; } / "random " { return "random"; }) ("direction " / "directions ")
Heading = Way / ("forward " / "forwards ") { return "forward"; } / ("backward " / "backwards ") { return "backward"; }
Way = ("to " "the ")? way:("left " / "right " / "up " / "down " / "north " / "south " / "east " / "west " / "northeast " / "northwest " / "southeast " / "southwest ") { return WAYS[way.trim()]; }
  / ("upward " / "upwards ") { return WAYS.up; } / ("downward " / "downwards ") { return WAYS.down; }
Distance = @Number Pixels !"per "
Speed = ("at " / "with ") ("a "? "speed " "of "?) @Number Unit? / "at " @Number Unit? / @Number Pixels "per " "frame "

Turning
  = (Reverse (("its " / "their ")? ("direction " / "directions "))? / Turn ("around " / "back " !"to ") / Bounce ("back " / "off " "it "?)?) { return doing({ type: "reverse" }); }
  / Wrap "around " newPlace:NewPlace? { return doing({ type: "wrap", newPlace: optional(newPlace) }); }
NewPlace = "with " "a "? "new " axis:(@[xy] " ")? ("coordinate " / "coordinates " / "position ") range:("between " @Number "and " @Number / "from " @Number "to " @Number)?
  { return { axis: optional(axis), range: optional(range) }; }

Removal
  = (Passive / "be ") ("eaten " / "destroyed " / "killed " / "collected " / "removed ") "by " who:Object { return (whom) => ({ type: "destroy", who, whom }); }
  / (Goes / "be " ("eaten " / "destroyed " / "removed ") / Is "gone ") { return doing({ type: "remove" }); }
  / Destroys whom:Object ("up " &End)? { return doing({ type: "destroy", whom }); }

Making
  = (Reappear / (Come / Appear) ("back " / "again ") / (Passive / "be ") "replaced " (("by " / "with ") ("a " "new " / "another ") "one ")?) where:Where? { return doing({ type: "respawn", where: where ?? ANYWHERE }); }
  / Appears where:Where { return doing({ type: "respawn", where }); }
  / Make made:Newcomer Appears where:Where? { return doing({ type: "insert", ...made, where: where ?? ANYWHERE }); }
  / InsertVerb bracket:Bracket? made:Newcomer where:Where? &{ return !bracket || !where || (bracket === ANYWHERE && where.places); }
    { return doing({ type: "insert", ...made, where: where ?? bracket ?? ON_THE_SPOT }); }
  / Shoot missile:(!Heading (&Article / &Plural) @Object)? aim:("straight "? direction:Heading { return { direction }; } / ("at " / "toward " / "towards ") whom:Object { return { whom }; })?
    { return doing({ type: "shoot", missile: missile ?? implied("bullet", offset()), direction: "forward", ...aim, aimed: aim !== null }); }

Duration = "for " @Seconds
Seconds = amount:(Number / "half " "a "? { return 0.5; } / "a " { return 1; }) unit:TimeUnit { return amount * unit; }
TimeUnit = ("seconds " / "second ") { return 1; } / ("minutes " / "minute ") { return 60; }
Unit = Pixels ("per " "frame ")? / "points " / "point " / "degrees " / "degree "
Pixels = "pixels " / "pixel "

// Nouns.

Subject = Pronoun / article:Article? first:Word more:(!FirmVerb @NameGoesOn / @Fly &(FirmVerb / Is))* that:Description* { return phrase(article, [...that, first, ...more]); }
Object = Pronoun / !(EachOther End) article:Article? first:Word more:(!FirmVerb @NameGoesOn / Fly)* that:Description* { return phrase(article, [...that, first, ...more]); }
NameGoesOn = word:Word &{ return !endsName(word.at); } { return word; }
Description = "that " Is @Trait !(&Direction / "around " / "by ")
Trait = not:"not "? word:Word { return { ...word, value: not === null }; }
Fly = &("fly " / "flies ") @Word

Pronoun
  = Person
  / ("they " "both " / "them " "both " / "both " "of " "them " / "both " &(Verb / End)) { return pronoun("they", offset(), { scope: "both" }); }
  / ("they " "all " / "them " "all " / "all " "of " "them ") { return pronoun("they", offset(), { scope: "all" }); }
  / ("they " / "them ") { return pronoun("they", offset()); }
  / "it " { return pronoun("it", offset()); }
  / "the " "other " ("one " / &(!Fly FirmVerb / !Word)) { return pronoun("one", offset(), { scope: "other" }); }
  / (("a " "new " / "another " "new "? / "new ") "one " / ("one " / "another ") &(Appears &(End / Where) / !Word !"new " !"one " !"of ")) { return pronoun("one", offset()); }
Person
  = ("you " / "i " &Verb / "me " &End) { return pronoun("you", offset()); }
  / ("he " / "she " / "him " / "her " &End) { return pronoun("he", offset()); }
Article = words:$(
    ("all " "of "? "the "? / "both " "of "? "the "? / ("one " / "any " / "each ") "of " "the " / ("a " / "one ") "single " &Word / "a " / "an " / "the " / "another " / "any " / "each " / "every " / "one ") (("new " / "different " / "other ") &Word)?
  / "other " &Word) {
    const scope = /\b(different|other)\b/.test(words) ? "other" : /^(all|both)\b/.exec(words)?.[1];
    return { article: words.trim(), scope };
  }
NoArticle = &"other " / !Article

// Words.

Is = "is " / "are "
Have = "has " / "have "
Add "a verb" = word:Text &{ return isVerb(word, "add"); }
Appear "a verb" = word:Text &{ return isVerb(word, "appear"); }
Become "a verb" = word:Text &{ return isVerb(word, "become"); }
Blow "a verb" = word:Text &{ return isVerb(word, "blow"); }
Bounce "a verb" = word:Text &{ return isVerb(word, "bounce"); }
Bump "a verb" = word:Text &{ return isVerb(word, "bump"); }
Chase "a verb" = word:Text &{ return isVerb(word, "chase"); }
CollideVerb "a verb" = word:Text &{ return isVerb(word, "collide"); }
Come "a verb" = word:Text &{ return isVerb(word, "come"); }
ControlVerb "a verb" = word:Text &{ return isVerb(word, "control"); }
Decrease "a verb" = word:Text &{ return isVerb(word, "decrease"); }
Destroy "a verb" = word:Text &{ return isVerb(word, "destroy"); }
Fall "a verb" = word:Text &{ return isVerb(word, "fall"); }
Flee "a verb" = word:Text &{ return isVerb(word, "flee"); }
Freeze "a verb" = word:Text &{ return isVerb(word, "freeze"); }
Get "a verb" = word:Text &{ return isVerb(word, "get"); }
Go "a verb" = word:Text &{ return isVerb(word, "go"); }
Increase "a verb" = word:Text &{ return isVerb(word, "increase"); }
InsertVerb "a verb" = word:Text &{ return isVerb(word, "insert"); }
Jump "a verb" = word:Text &{ return isVerb(word, "jump"); }
Keep "a verb" = word:Text &{ return isVerb(word, "keep"); }
Kick "a verb" = word:Text &{ return isVerb(word, "kick"); }
Land "a verb" = word:Text &{ return isVerb(word, "land"); }
Make "a verb" = word:Text &{ return isVerb(word, "make"); }
Move "a verb" = word:Text &{ return isVerb(word, "move"); }
Pick "a verb" = word:Text &{ return isVerb(word, "pick"); }
Pop "a verb" = word:Text &{ return isVerb(word, "pop"); }
Press "a verb" = word:Text &{ return isVerb(word, "press"); }
Push "a verb" = word:Text &{ return isVerb(word, "push"); }
Reappear "a verb" = word:Text &{ return isVerb(word, "reappear"); }
Return "a verb" = word:Text &{ return isVerb(word, "return"); }
Reverse "a verb" = word:Text &{ return isVerb(word, "reverse"); }
See "a verb" = word:Text &{ return isVerb(word, "see"); }
Shoot "a verb" = word:Text &{ return isVerb(word, "shoot"); }
Start "a verb" = word:Text &{ return isVerb(word, "start"); }
Stomp "a verb" = word:Text &{ return isVerb(word, "stomp"); }
Stop "a verb" = word:Text &{ return isVerb(word, "stop"); }
Thaw "a verb" = word:Text &{ return isVerb(word, "thaw"); }
Touch "a verb" = word:Text &{ return isVerb(word, "touch"); }
Turn "a verb" = word:Text &{ return isVerb(word, "turn"); }
Vanish "a verb" = word:Text &{ return isVerb(word, "vanish"); }
Wander "a verb" = word:Text &{ return isVerb(word, "wander"); }
Will "a verb" = !"can " Can
Can "a verb" = word:Text &{ return isVerb(word, "will"); }
Wrap "a verb" = word:Text &{ return isVerb(word, "wrap"); }
Verb = word:Text &{ return isVerb(word) && word !== "fly" && word !== "flies"; }
FirmVerb = word:Text &{ return isFirmVerb(word); }
Participle = word:Text &{ return isParticiple(word); }
Plural = word:Text &{ return isPlural(word); }
Modifier = word:Text &{ return isModifier(word); }
Word "a name" = word:Text &{ return isName(word); } { return { attribute: word, value: true, at: at(offset()) }; }
Whole "a number" = number:Number &{ return Number.isInteger(number) && number >= 1 && number <= 1000; } { return number; }
Number "a number"
  = digits:$([0-9]|1..3| ("," [0-9]|3|)|1..2|) " " { return Number(digits.replaceAll(",", "")); }
  / digits:$("-"? [0-9]|0..9| ("." [0-9]+)?) " " &{ return /\d/.test(digits); } { return Number(digits); }
  / tens:Text units:Text &{ return numberNamed(`${tens}-${units}`) !== undefined; } { return numberNamed(`${tens}-${units}`); }
  / ("a " / "one ") "hundred " { return 100; }
  / "a " "dozen " { return 12; }
  / word:Text &{ return numberNamed(word) !== undefined; } { return numberNamed(word); }
Text = @$[^ ]+ " "
