/** The sentence forms that a starter lists, by what they are for. They make up one other game. */
export const SENTENCE_FORMS: Readonly<Record<string, readonly string[]>> = {
  "Set the game up": [
    "There is an owl near the bottom.",
    "There are 6 moths and 2 bats.",
    "There are 8 trees spread across the top.",
    "You control the owl.",
    "The speed of the owl is 5.",
    "The bats are invisible.",
  ],
  "Say what happens all the time": ["The moths move around.", "The bats chase the owl."],
  "Say what happens sometimes": [
    "When an arrow is pressed, the owl moves in the same direction.",
    "When the space bar is pressed, the owl shoots up.",
    "When the owl touches a moth, the moth disappears and the score increases by 1.",
    "When the owl touches a tree, it stops.",
    "When a moth reaches a border, it turns around.",
    "When a bat is shot, it explodes.",
    "When a bat explodes, a new moth appears near the top.",
    "Every 5 seconds, every moth inserts a bat.",
    "When a moth sees the owl, it becomes scared.",
    "Otherwise, it is not scared.",
    "When a moth is scared, it flees from the owl.",
  ],
  "End the game": [
    "When the score equals 10, you win.",
    "When all moths are gone, you win.",
    "When a bat touches the owl, you lose.",
  ],
};
