import { count, listed } from "./en-grammar";

export const enClocks = {
  title: "Time",
  none: { title: "No limit" },
  turn: {
    title: "Seconds a turn",
    summary: (n: number) => `${n} s a turn`,
    help: "Running out plays a random move.",
  },
  bank: {
    title: "Chess clock",
    seconds: "Time for each side",
    increment: "Added with each move",
    summary: (length: string, increment: number) =>
      increment ? `${length} +\u00a0${increment}\u00a0s` : length,
    help: "Running out loses. Once both have moved the clocks run, even while you are away.",
    helpHere: "Running out loses. The clocks stop while this page is closed.",
    resume: "Any player can start the clocks again, while both are here.",
  },
  days: {
    title: "Days a move",
    offer: "Far apart? Play over days",
    label: (n: number) => count(n, "day"),
    summary: (n: number) => `${count(n, "day")} a move`,
    help: "Everyone plays on their own device, whenever they like. The home page shows your turns.",
    loses: "Running out loses.",
    toBot: "Running out gives your seat to a bot.",
    resume: "Any player can resume. The turn then has all its days again.",
  },
  custom: "Custom",
  seconds: (n: number) => `${n} s`,
  length: (seconds: number) => (seconds % 60 ? `${seconds} s` : `${seconds / 60} min`),
  long: (days: number, hours: number) =>
    [days && `${days} d`, hours && `${hours} h`].filter(Boolean).join(" "),
  left: (time: string) => `${time} left`,
  notYet: "The clocks start once everyone has moved.",
  outOfTime: "Out of time",
  onTime: "Won on time",
  ranOut: (name: string) => `${name} ran out of time`,
  took: (time: string) => `The last move took ${time}`,
  agree: "Agree to play",
  awaited: (names: string[]) => `A game on a clock needs everyone. Waiting for ${listed(names)}…`,
};
