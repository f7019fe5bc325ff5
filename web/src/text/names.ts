import type { ListedSeat, PlayerView, RoomView } from "../backend/schema";
import { words } from ".";

export type Occupant = Pick<ListedSeat, "kind" | "number" | "name" | "level" | "mine">;

/** Names that would read alike get their numbers. */
export function toldApart(names: string[], numberOf: (index: number) => number): string[] {
  const keys = names.map((name) => name.toLowerCase());
  return names.map((name, index) =>
    keys.some((key, other) => other !== index && key === keys[index])
      ? `${name} (${numberOf(index)})`
      : name,
  );
}

/** The level of one of our own bots, which has that level's face. An outside engine has a name. */
export const botLevelOf = ({ kind, name, level }: Occupant | PlayerView) =>
  kind === "bot" && !name ? level : null;

/** Bots of one level each have a nickname, which they keep when the seats rotate. Others have "". */
export function nicknameOf<One extends Occupant | PlayerView>(
  seats: readonly One[],
  occupant: One,
): string {
  const [{ nicknames }, level] = [words().names, botLevelOf(occupant)];
  const isShared = level && seats.filter((one) => botLevelOf(one) === level).length > 1;
  return (isShared && nicknames[(occupant.number - 1) % nicknames.length]) || "";
}

/** What to call each seat's occupant. Numbers appear only where they tell two apart. */
export function namesOf(seats: readonly Occupant[], online: boolean): string[] {
  const { names, levels } = words();
  const plain = seats.map((seat) => {
    const { kind, number, name, level, mine } = seat;
    const alone = seats.filter((other) => other.kind === kind).length === 1;
    if (kind === "open") return names.open;
    if (level) return name || `${names.levelBot(levels[level])} ${nicknameOf(seats, seat)}`.trim();
    return name || (alone && mine && !online ? names.me : names.player(number));
  });
  const numbered = toldApart(plain, (index) => seats[index]?.number ?? 0);
  return numbered.map((name, index) => (seats[index]?.kind === "open" ? names.open : name));
}

/** Seats count from 1. */
export function seatName(view: RoomView, number: number): string {
  return namesOf(view.seats, view.online)[number - 1] ?? "";
}

export function watcherNames({ watchers }: RoomView): string[] {
  const plain = watchers.map(({ name }) => name || words().names.visitor);
  return toldApart(plain, (index) => index + 1);
}

/** Whether the seat is the only one played on this screen, and so can be called "you". */
export function isOnlyMine({ seats }: { seats: { mine: boolean }[] }, number: number): boolean {
  return seats.every(({ mine }, index) => mine === (index + 1 === number));
}

/** What to call one of a finished game's players. */
export function playerName(players: PlayerView[], player: PlayerView, online = false): string {
  const seats = players
    .filter(({ main }) => main)
    .map((main) => (main.seat === player.seat ? player : main))
    .map((one): Occupant => (one.kind === "bot" ? { ...one, kind: "bot" } : asPerson(one)));
  const [{ names }, name] = [words(), namesOf(seats, online)[player.seat - 1] ?? ""];
  if (player.kind === "timer") return names.timer;
  return player.kind === "stand_in" ? names.standIn(name) : name;
}

function asPerson(player: PlayerView): Occupant {
  return { ...player, kind: "person", level: null };
}

/** Who won a finished game. */
export function headline(players: PlayerView[], online = false): string {
  const t = words().result;
  const seats = players.filter(({ main }) => main);
  const winners = seats
    .filter(({ rank }) => rank === 1)
    .map((one): PlayerView => (one.resigned ? { ...one, kind: "stand_in" } : one));
  const [first, second] = winners;
  if (!first) return "";
  if (!second && isOnlyMine({ seats }, first.seat))
    return first.kind === "stand_in" ? t.botWonForYou : t.youWin;
  if (winners.length === seats.length) return t.allTied;
  const names = winners.map((winner) => playerName(players, winner, online));
  return second ? t.tie(names) : t.wins(names[0] ?? "");
}
