import { parsePlan } from "../../../src/worlds/game-plans/language/parse";

const GAME = `There is a rabbit. There are 30 carrots. There are 2 foxes.
  You control the rabbit with the arrow keys. When a fox touches a carrot, they both explode.`;

function reading(sentence: string) {
  const { meanings, problems } = parsePlan(`${GAME}\n${sentence}`, {
    kinds: [],
    attributes: [],
    needsWin: false,
  });
  return { meaning: meanings.at(-1), said: problems.map(({ message }) => message).join("\n") };
}

it.each([
  ["When the carrots are eaten, you win.", "When all carrots are gone, you win."],
  ["When the foxes are dead, you win.", "When all foxes are gone, you win."],
  ["When both foxes are gone, you win.", "When all foxes are gone, you win."],
  ["When both of the foxes die, you lose.", "When all foxes are gone, you lose."],
  ["When the fox dies, you win.", "When a fox disappears, you win."],
  ["When the foxes die, you get a point.", "When a fox disappears, the score increases by 1."],
  ["When the score is 10 or more, you win.", "When the score is at least 10, you win."],
  ["When the score is over 1,000, you win.", "When the score is greater than 1000, you win."],
  ["After 2 minutes, you lose.", "After 120 seconds, you lose."],
  ["Every half second, you win 5 points.", "Every 0.5 seconds, the score increases by 5."],
  [
    "When the rabbit touches a fox, the fox eats it.",
    "When the rabbit touches a fox, the fox destroys the rabbit.",
  ],
])("reads, with no warning: %s", (sentence, meaning) => {
  expect(reading(sentence)).toEqual({ meaning, said: "" });
});

it.each([
  ["One of the foxes is red.", "about all the foxes"],
  ["Every 5 seconds, a fox turns red.", "about all the foxes"],
  ["Every 5 seconds, one of the foxes disappears.", "removes all the foxes"],
  ["When the rabbit touches every carrot, you win.", "One carrot is enough"],
  ["When carrots are gone, you win.", "One carrot is enough"],
])("warns that one and all are taken for each other in: %s", (sentence, warning) => {
  expect(reading(sentence).said).toContain(warning);
});

it.each([
  ["The fox never moves.", "what does not happen"],
  ["The fox doesn't chase the rabbit.", "what does not happen"],
  ["The rabbit cannot go through foxes.", "When the rabbit touches a fox, it stops."],
  ["When the left arrow is released, the rabbit stops.", "the left arrow is not pressed"],
  ["When a fox touches the rabbit, the fox wins.", "the rabbit, you lose."],
  ["When a fox touches the rabbit, you lose a life.", "the lives of the rabbit decreases by 1"],
  ["When a fox touches the rabbit, the rabbit loses 2 points.", "the score decreases by 2"],
  ["When a fox touches the rabbit, the score resets.", "the score becomes 0"],
  ["When the rabbit eats 10 carrots, you win.", "When 10 carrots are eaten, you win."],
  ["The foxes chase each other.", 'I cannot read "each"'],
])("gives a hint that keeps the meaning of: %s", (sentence, hint) => {
  expect(reading(sentence).said).toContain(hint);
});
