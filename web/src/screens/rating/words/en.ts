import { count } from "../../../text/en-grammar";

export default {
  title: "Rating",
  of: (game: string) => `${game} rating`,
  board: "Board",
  none: "No rating yet",
  begin: "Play any level. Your first game gives you a rating.",
  settling: "Your first games move it fast.",
  nextUp: (level: string) => `Next: ${level}`,
  even: (level: string) => `An even game: ${level}`,
  moveFirst: "You move first.",
  moveLater: (seat: number) =>
    `You move ${["second", "third", "fourth", "fifth"][seat - 2] ?? "last"}.`,
  graph: (games: number, from: number, to: number) =>
    `Over ${count(games, "game")}, your rating went from ${from} to ${to}.`,
  history: "Game by game",
  against: "Against",
  result: "Result",
  won: "Won",
  lost: "Lost",
  isBeaten: "Beaten",
  play: "Play",
  playLevel: (level: string) => `Play ${level}`,
  table: "Players at the table",
  fewest: "Your fewest cells left",
  characters: {
    beginner: "Has just learnt the rules.",
    easy: "Often misses your plan.",
    casual: "Sensible, but careless.",
    normal: "Knows the rules of thumb.",
    skilled: "Good instincts, some slips.",
    hard: "Thinks a little ahead.",
    expert: "Seldom overlooks a thing.",
    master: "Our best play.",
  },
  first: (rating: number) => `First rating: ${rating}`,
  moved: (rating: number, by: number) =>
    by
      ? `Rating ${by > 0 ? "up" : "down"} ${Math.abs(by)}, to\u00a0${rating}`
      : `Rating still ${rating}`,
  tryEven: "An even game next?",
  record: "Your best count of cells left.",
  practise: "A lesson or a puzzle will help.",
  unrated: "Not rated",
  voids: {
    hint: "You took a hint.",
    analysis: "You opened the analysis board.",
    undo: "You took a move back.",
    head_start: "You had a head start.",
    small_board: "The board is too small.",
    stand_in: "A bot moved for you.",
    weakened: "A weaker bot had to step in.",
  },
};
