import type { VNode } from "preact";
import type { ClockRule, Options } from "../../backend";
import type { Bank, Days, RoomView } from "../../backend/schema";
import type { GameUi } from "../../games/game";
import { words } from "../../text";
import type { IconName } from "../../ui/Icon";
import { CustomBank } from "./CustomBank";

/** A game's time limit as commands and views carry it. At most one of the two is set. */
export type Time = Pick<RoomView, "turn_seconds" | "clock">;

/** The same as one value: a clock, the seconds of a turn, or null for no limit. */
export type Rule = ClockRule | number | null;

export interface TimeKind<R extends Rule = Rule> {
  icon: IconName;
  title(): string;
  /** The rule that choosing this kind sets. It has every field, by which the kind is recognised. */
  initial: R;
  presets?: R[];
  /** The fields for a rule that is not a preset. */
  Custom?(props: { value: R; disabled?: boolean; onChange(rule: R): unknown }): VNode;
  /** Names a rule among the presets, where its summary is too long. */
  label?(rule: R): string;
  summary(rule: R): string;
  /** Says what running out does. `online` is whether people play on their own devices. */
  help?(game: GameUi, online: boolean, options: Options): string;
  /** Whether a game can have this kind. By default every game can. */
  suits?(game: GameUi): boolean;
  /** People leave between moves, so they need their own devices, and the screen may sleep. */
  isCorrespondence?: boolean;
  /** The seconds to show in a seat's name tag. The time of the turn is shown for every kind. */
  seatSeconds?(rule: R, view: RoomView, seat: number): number;
  /** Whether the clock has yet to start. Until it does, any player can call the game off. */
  awaitsFirstMoves?(view: RoomView): boolean;
  /** Says, during a pause, who can resume and what that does to the clock. */
  resumeHelp?(): string;
}

const t = () => words().clocks;
const bank = (minutes: number, increment: number): Bank => ({ seconds: 60 * minutes, increment });

/** Every kind of time limit, in the order in which they are offered. */
const KINDS = [
  {
    icon: "endless",
    title: () => t().none.title,
    initial: null,
    summary: () => t().none.title,
  } satisfies TimeKind<null>,
  {
    icon: "clock",
    title: () => t().turn.title,
    initial: 45,
    presets: [15, 30, 45, 60, 90],
    label: (seconds) => t().seconds(seconds),
    summary: (seconds) => t().turn.summary(seconds),
    help: (game, _, options) => game.setup.timerHelp?.(options) ?? t().turn.help,
  } satisfies TimeKind<number>,
  {
    icon: "hourglass",
    title: () => t().bank.title,
    initial: bank(10, 10),
    presets: [bank(3, 2), bank(5, 5), bank(10, 10), bank(30, 15)],
    Custom: CustomBank,
    summary: ({ seconds, increment = 0 }) => t().bank.summary(t().length(seconds), increment),
    help: (_, online) => (online ? t().bank.help : t().bank.helpHere),
    suits: (game) => game.setup.losesOnTime,
    seatSeconds: ({ seconds }, { banks }, seat) => banks[seat - 1] ?? seconds,
    awaitsFirstMoves: ({ banks }) => !banks.length,
    resumeHelp: () => t().bank.resume,
  } satisfies TimeKind<Bank>,
  {
    icon: "calendar",
    title: () => t().days.title,
    initial: { days: 3 },
    presets: [1, 2, 3, 7, 14].map((days) => ({ days })),
    label: ({ days }) => t().days.label(days),
    summary: ({ days }) => t().days.summary(days),
    help: (game) => `${t().days.help} ${game.setup.losesOnTime ? t().days.loses : t().days.toBot}`,
    isCorrespondence: true,
    awaitsFirstMoves: ({ group, seconds_left }) => group !== null && seconds_left === null,
    resumeHelp: () => t().days.resume,
  } satisfies TimeKind<Days>,
] as const;

export const timeKinds: readonly TimeKind[] = KINDS;

type Fields<Union> = Union extends object ? keyof Union : never;
type FieldsWithNoRow = Exclude<Fields<ClockRule>, Fields<(typeof KINDS)[number]["initial"]>>;
// tsc fails here while a clock of the schema has no row.
({}) satisfies Record<FieldsWithNoRow, unknown>;

export const ruleOf = ({ clock, turn_seconds }: Time): Rule => clock ?? turn_seconds;

function isSameKind(rule: Rule, initial: Rule): boolean {
  if (rule instanceof Object && initial instanceof Object)
    return Object.keys(rule).every((field) => field in initial);
  return typeof rule === "number" && typeof initial === "number";
}

export function timeOf(rule: Rule): Time {
  return typeof rule === "number"
    ? { turn_seconds: rule, clock: null }
    : { turn_seconds: null, clock: rule };
}

/** A page that is older than its server takes a clock that it does not know for no limit. */
export function kindOf(time: Time): TimeKind {
  return timeKinds.find((kind) => isSameKind(ruleOf(time), kind.initial)) ?? KINDS[0];
}

export const timeSummary = (time: Time) => kindOf(time).summary(ruleOf(time));
