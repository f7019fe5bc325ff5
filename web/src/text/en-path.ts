import { count } from "./en-grammar";

export const enPath = {
  puzzles: {
    title: "Puzzles",
    of: (game: string) => `${game} puzzles`,
    puzzle: (n: number) => `Puzzle ${n}`,
    difficulty: (n: number, most: number) => `Difficulty ${n} of ${most}`,
    level: (n: number) => `Level ${n}`,
    levelHelp: (most: number) =>
      `Puzzles go from 1 to ${most}, by how many of the bots fail them. Your level follows what ` +
      "you solve at the first try, and the next puzzle is chosen near it.",
    solvedOf: (n: number, total: number) => `${n} of ${total} solved`,
    next: "Next puzzle",
    byNumber: "All puzzles, by number",
    goOn: "Right so far. Now finish the job.",
    grey: "Grey colours have finished. Choose a piece.",
    solved: "Solved!",
    myMove: "After your move",
    step: (n: number, total: number, colour: string) => `${n} of ${total}: ${colour}`,
    daily: "Daily puzzle",
    dailyOf: (game: string) => `${game} daily puzzle`,
    newToday: "New today",
    stillOpen: "Yesterday's, until 1:00",
    solvedToday: "Solved today",
    streak: (n: number) => `Streak: ${count(n, "day")}`,
    longest: (n: number) => `Your longest streak is ${count(n, "day")}.`,
    comeBack: "Today's is solved. A new one comes at midnight.",
    outcome: (slips: number, helped: boolean) =>
      `${slips ? `Try ${slips + 1}` : "First try"}${helped ? ", with help" : ""}`,
    result: "Result to share",
    playAgain: "Play it again",
    another: "More puzzles",
    more: "More",
    newDay: "Today's",
  },
};
