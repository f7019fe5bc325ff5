import type { Level, PlayerView, RoomView } from "../../backend/schema";
import { coloursAt } from "../../games/Tokens";
import type { Tally } from "../../games/tableUi";
import { words } from "../../text";
import { botLevelOf, nicknameOf, playerName } from "../../text/names";
import type { InRoom } from "../inRoom";

/** One seat's line in the result. */
export interface Standing {
  seat: number;
  rank: number;
  rankText: string;
  colours: number[];
  name: string;
  /** Among bots of one level, what tells this one apart. Otherwise "". */
  nickname: string;
  /** A bot's, for its face. */
  level: Level | null;
  /** How they lost off the board, such as by resigning, or "". */
  exit: string;
  /** Their wins in this room so far, or "". */
  wins: string;
  tally?: Tally;
}

/** The wins of the seat's main player, if they still had the seat at the end. */
function winsOf({ final_seats, group }: RoomView, { seat, kind, name }: PlayerView): string {
  // Each of a group's games has a room of its own, and the group keeps the score.
  if (group) return "";
  const last = final_seats[seat - 1];
  const stayed = kind === "bot" ? last?.level : last?.person && last.name === name;
  return last?.score && stayed ? words().result.score(last.score) : "";
}

function exitOf(ending: string | null): string {
  const { table, clocks } = words();
  return ending === "resign" ? table.resigned : ending === "time" ? clocks.outOfTime : "";
}

/** The result's lines, with the winner first. */
export function standingsOf({ view, game }: InRoom): Standing[] {
  const { players, ranks, board, online } = view;
  const mains = players.filter(({ main }) => main);
  const lines = mains.map((player) => {
    const [{ seat, resigned }, rank] = [player, player.rank ?? 0];
    const tied = ranks.filter((other) => other === rank).length > 1;
    return {
      ...{ seat, rank },
      exit: exitOf(resigned ? "resign" : rank > 1 ? view.ending : null),
      rankText: words().result.rank(rank, tied),
      colours: coloursAt(game, board, seat),
      name: playerName(players, player, online),
      nickname: nicknameOf(mains, player),
      level: botLevelOf(player),
      wins: winsOf(view, player),
      tally: game.table.tally?.(board, seat),
    };
  });
  return lines.sort((a, b) => a.rank - b.rank);
}

/** Who pays, if the table played for something. */
export function payingLine({ stake, payers }: RoomView, standings: Standing[]): string {
  const names = standings.flatMap(({ seat, name }) => (payers.includes(seat) ? name : []));
  return stake === "none" || !names.length ? "" : words().stakes.paid[stake](names);
}
