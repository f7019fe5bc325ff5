import type { Occupant, Options } from "../../backend";
import type { NewRoom } from "../../backend/schema";
import { allGames } from "../../games";
import type { GameUi } from "../../games/game";
import { minBy, range } from "../../lists";
import { isSite } from "../../place";
import { recall, remember } from "../../storage";
import { kindOf } from "../time/kinds";
import type { Settings } from "./options";
import { isCount, recallOptions, recallSettings } from "./remembered";

export type Company = "bots" | "here" | "friends";
export const COMPANIES: Company[] = isSite ? ["bots", "here"] : ["bots", "here", "friends"];

const GENTLEST: Occupant = "bot:beginner";

/** The choices made in set-up. The browser remembers them, for a reload and for the next game. */
export interface Plan extends Settings {
  company: Company;
  seats: Occupant[];
  /** The bot that is seated when the company becomes bots. */
  bot: Occupant;
  children: boolean;
  /** The options as they were changed while young children play. Others' are kept apart. */
  childrensOptions: Options;
  /** By seat. */
  handicaps: number[];
}

/** An older page stored `online` in place of the company, and the names in each game's plan. */
type Kept = Partial<Plan> & { online?: boolean; names?: unknown };

const keptFor = (game: GameUi) => recall<Kept>(`plan.${game.name}`, {});

function listOf<T>(kept: unknown, isSound: (one: unknown) => boolean): T[] {
  return Array.isArray(kept) && kept.every(isSound) ? kept : [];
}

const isText = (kept: unknown) => typeof kept === "string";
const isBot = (kept: unknown): kept is Occupant => isText(kept) && /^bot:./.test(kept);

export function recallPlan(game: GameUi): Plan {
  const kept = keptFor(game);
  const { defaults, seatCounts } = game.setup;
  const listed = listOf<Occupant>(kept.seats, (one) => one === "me" || isBot(one));
  const seats = seatCounts.includes(listed.length) ? listed : defaults.seats;
  const bots = seats.filter(isBot);
  const wanted = kept.company ?? (kept.online && "friends");
  return {
    ...recallSettings(game, kept),
    company:
      COMPANIES.find((one) => one === wanted) ?? (seats.length - bots.length > 1 ? "here" : "bots"),
    seats,
    bot: [kept.bot, ...bots].find(isBot) ?? "bot:normal",
    children: kept.children === true,
    childrensOptions: recallOptions(game, kept.childrensOptions),
    handicaps: listOf(kept.handicaps, isCount),
  };
}

export function rememberPlan(game: GameUi, plan: Plan): void {
  remember(`plan.${game.name}`, plan);
}

/** The names of the last table, by seat, whichever game it played. */
export function recallNames(): string[] {
  const names = listOf<string>(recall("names", []), isText);
  if (names.length) return names;
  const earlier = allGames.map((game) => listOf<string>(keptFor(game).names, isText));
  const most = minBy(earlier, (list) => -list.filter(Boolean).length) ?? [];
  // Stored under their own key at once, since the next change of a plan drops them from it.
  if (most.length) remember("names", most);
  return most;
}

export function rememberName(seat: number, name: string): void {
  const names = recallNames();
  const seats = range(Math.max(names.length, seat));
  remember(
    "names",
    seats.map((index) => (index + 1 === seat ? name : (names[index] ?? ""))),
  );
}

export function withCompany(plan: Plan, company: Company): Plan {
  const others = company === "here" ? "me" : plan.bot;
  const seats = plan.seats.map((was, n) => (company === "friends" ? was : n ? others : "me"));
  return { ...plan, company, seats, handicaps: [] };
}

export function withChange(plan: Plan, change: Partial<Plan>): Plan {
  const { options, ...rest } = change;
  const kind = plan.children ? "childrensOptions" : "options";
  return { ...plan, ...rest, [kind]: { ...plan[kind], ...options } };
}

/** How many of the seats are for people. */
export function peopleIn({ company, seats }: Plan): number {
  return seats.filter((occupant) => occupant === "me" || company === "friends").length;
}

function forChildren(game: GameUi, plan: Plan): Plan {
  const chosen = { ...game.setup.childrensOptions, ...plan.childrensOptions };
  return {
    ...plan,
    seats: plan.seats.map((occupant) => (occupant === "me" ? occupant : GENTLEST)),
    options: { ...plan.options, ...chosen, undo: true },
    turn_seconds: null,
    clock: null,
  };
}

/** The plan as it will be played. What is overridden here is still remembered. */
export function inEffect(game: GameUi, chosen: Plan): Plan {
  const plan = chosen.children ? forChildren(game, chosen) : chosen;
  const most = game.setup.handicaps(plan.options).at(-1) ?? 0;
  const given = plan.company === "friends" ? [] : plan.handicaps;
  const lacksDevices = kindOf(plan).isCorrespondence && plan.company !== "friends";
  return {
    ...plan,
    handicaps: plan.seats.map((_, index) => Math.min(given[index] ?? 0, most)),
    clock: lacksDevices ? null : plan.clock,
    stake: peopleIn(plan) > 1 ? plan.stake : "none",
  };
}

/** An online room with as many seats, all open but the first. */
export function forFriends(seats: unknown[]): Partial<NewRoom> {
  return { online: true, seats: seats.map((_, n) => (n ? "open" : "me")) };
}

/** `names` and `hues` are by seat. */
export function roomFor(game: GameUi, plan: Plan, names: string[], hues: number[][]): NewRoom {
  const { company, seats, children, options, turn_seconds, clock, shuffle, stake, handicaps } =
    plan;
  const room = { game: game.name, guided: children, options, turn_seconds, clock, shuffle, stake };
  if (company === "friends") return { ...room, ...forFriends(seats) };
  return { ...room, seats, handicaps, hues, names: seats.map((_, n) => names[n]?.trim() ?? "") };
}
