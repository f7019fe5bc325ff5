import { useState } from "preact/hooks";
import type { GameRecord, GroupView, MemberView } from "../../../backend/schema";
import { allGames } from "../../../games";
import { words } from "../../../text";
import { Choice } from "../../../ui/fields";
import * as flow from "../../../ui/flow.module.css";
import * as prose from "../../../ui/prose.module.css";
import { gameName, type InGroup } from "../inGroup";
import { groupWords } from "../words";
import { Ledger } from "./Ledger";

const FIRST_RATING = 1000;

type Picking = { onPick?(member: number): void };

export function ratingText(record: GameRecord | undefined): string {
  if (!record || record.rating === null) return "–";
  return `${record.rating}${record.provisional ? "?" : ""}`;
}

/** The names of the games that the group has played this season. */
export function gamesPlayed({ members }: GroupView): string[] {
  return allGames.flatMap(({ name }) => (members.some(({ records }) => records[name]) ? name : []));
}

/** The standings in one `game`, or in all. They are sorted by wins, then by any visible rating. */
export function SeasonTable({ game, ...props }: InGroup & Picking & { game?: string }) {
  const t = groupWords();
  const isRated = game && !props.view.ratings_hidden;
  const scored = props.view.members.map((member: MemberView) => {
    const record = game ? member.records[game] : undefined;
    const { games = 0, wins = 0 } = (game ? record : member) ?? {};
    const score = isRated ? (record?.rating ?? FIRST_RATING) : 0;
    const figures = [games, wins, ...(isRated ? [ratingText(record)] : [])];
    return { member: member.id, figures, games, wins, score };
  });
  type Scored = (typeof scored)[number];
  const lead = (a: Scored, b: Scored) =>
    Math.sign(b.games) - Math.sign(a.games) || b.wins - a.wins || b.score - a.score;
  const lines = scored.sort(lead).map((line) => ({
    ...line,
    rank: line.games ? 1 + scored.findIndex((other) => !lead(line, other)) : undefined,
  }));
  return (
    <Ledger
      {...props}
      label={game ? gameName(game) : t.standings}
      headings={[t.games, t.wins, ...(isRated ? [t.rating] : [])]}
      lines={lines}
    />
  );
}

export function Standings(props: InGroup & Picking) {
  const { view } = props;
  const t = groupWords();
  const [chosen, choose] = useState("");
  const played = gamesPlayed(view);
  const game = played.length > 1 ? chosen : played[0];
  const options = played.map((name) => [name, gameName(name)] as const);
  return (
    <section class={flow.card}>
      <h2>
        {t.standings} <small>{t.wholeSeason(view.season)}</small>
      </h2>
      {played.length > 1 && (
        <Choice
          label={words().setup.game}
          value={chosen}
          options={[["", t.allGames], ...options]}
          onChange={choose}
        />
      )}
      {view.members.length ? <SeasonTable {...props} game={game} /> : <p>{t.nobodyYet}</p>}
      {game && !view.ratings_hidden && <p class={prose.aside}>{t.ratingHelp}</p>}
    </section>
  );
}
