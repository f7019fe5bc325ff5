import type { GroupCommand, GroupConnection, Options } from "../../backend";
import type { GroupView, MemberView } from "../../backend/schema";
import { findGame, titleOf } from "../../games";
import { words } from "../../text";
import { toldApart } from "../../text/names";
import { attempt } from "../../ui/toast";
import { groupWords } from "./words";

/** The props that the parts of a group's screens share. */
export interface InGroup {
  connection: GroupConnection;
  view: GroupView;
}

export type Closing = { onClose(): void };

/** Sends a command, and tells the user if it is refused. */
export function tell({ connection }: InGroup, command: GroupCommand): Promise<boolean> {
  return attempt(connection.send(command));
}

const names = new WeakMap<object, Map<number, string>>();

/** By id. Two who are named alike get their ids too. */
function namesIn(people: { id: number; name: string }[]): Map<number, string> {
  const known = names.get(people);
  if (known) return known;
  const told = toldApart(
    people.map(({ name }) => name),
    (index) => people[index]?.id ?? 0,
  );
  const found = new Map(people.map(({ id }, index) => [id, told[index] ?? ""]));
  names.set(people, found);
  return found;
}

/** The level of the bot that plays the odd one out. */
export const BOT_LEVEL = "normal";

/** Null is that bot. */
export function nameOf({ members }: GroupView, id: number | null): string {
  const t = words();
  if (id === null) return t.names.levelBot(t.levels[BOT_LEVEL]);
  return namesIn(members).get(id) ?? groupWords().gone;
}

export function gameName(name: string, options: Options = {}): string {
  const game = findGame(name);
  return game ? titleOf(game, options) : name;
}

export function playsInEvents({ device, absent }: MemberView): boolean {
  return device !== null && !absent;
}

/** What is worth saying beside a member's name. */
export function notesOn(view: GroupView, member: MemberView): string {
  const [groups, { lobby }] = [groupWords(), words()];
  const { id, device, absent, away, offered, organiser } = member;
  const matters = view.is_organiser || view.event;
  return [
    view.mine.includes(id) && lobby.you,
    organiser && groups.organiser,
    device === null && offered && groups.notJoined,
    absent ? groups.sitsOut : matters && away && lobby.away,
    view.task?.finished.includes(id) && groups.task.finished,
  ]
    .filter(Boolean)
    .join(" · ");
}
