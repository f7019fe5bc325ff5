import { useState } from "preact/hooks";
import { type Board, useBackend } from "../../backend";
import { codeOf } from "../../backend/refused";
import { Tokens } from "../../board/Tokens";
import { findGame } from "../../games";
import { Link } from "../../router";
import { words } from "../../text";
import { useAnswer } from "../../ui/answer";
import { Button, IconButton } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { useHasServer } from "../../ui/NeedsServer";
import { attempt } from "../../ui/toast";
import { ago } from "../GameRow";
import { Thumbnail } from "../review/ListedGame";
import { allDrafts, dropDraft, findDraft } from "./drafts";
import { NewBoardButton } from "./NewBoard";

const FIRST_SHOWN = 3;
const LONGEST_COMMENT = 60;

interface Row {
  id: string;
  game: string;
  /** A draft has none. */
  board?: Board;
  positions: number;
  comment: string;
  age: number;
}

function draftRows(): Row[] {
  return allDrafts().map(([id, { tree, changedAt }]) => ({
    ...{ id, game: String(tree.game.game), positions: tree.nodes.length },
    comment: tree.nodes.find(({ comment }) => comment)?.comment?.slice(0, LONGEST_COMMENT) ?? "",
    age: Math.max(0, (Date.now() - changedAt) / 1000),
  }));
}

function summaryOf({ game, positions, age }: Row): string {
  const name = findGame(game)?.words().name ?? game;
  return [name, words().home.moves(positions - 1), ago(age)].join(" · ");
}

function Entry({ row }: { row: Row }) {
  const [game, { board }] = [findGame(row.game), row];
  return (
    <Link to={`/a/${row.id}`}>
      {game && (board ? <Thumbnail {...{ game, board }} /> : <Tokens game={game} colours={[1]} />)}
      <span class="grow">
        <bdi>{row.comment}</bdi>
        {!board && <em class="badge hollow">{words().offline.savedHere}</em>}
        <small>{summaryOf(row)}</small>
      </span>
    </Link>
  );
}

/** The server's, and the drafts that only this browser has. */
export function MyAnalyses() {
  const { analysis: t, review } = words();
  const { analyses } = useBackend();
  const hasServer = useHasServer();
  const [[deleted, setDeleted], [all, setAll]] = [useState<string[]>([]), useState(false)];
  const [asked, setAsked] = useState<Row>();
  const saved = useAnswer(async () => (hasServer ? analyses.mine() : []), hasServer) ?? [];
  const savedRows = saved.map(({ id, age_seconds: age, summary }) => ({
    id,
    age,
    game: summary.board.game,
    ...summary,
  }));
  const rows = [...new Map([...draftRows(), ...savedRows].map((row) => [row.id, row])).values()]
    .filter(({ id }) => !deleted.includes(id))
    .sort((a, b) => a.age - b.age);

  async function remove({ id, board }: Row) {
    const draft = findDraft(id);
    if (board || draft?.version || (draft?.sent && hasServer)) {
      await analyses.delete(id).catch((error) => {
        if (codeOf(error) !== "no_such_analysis") throw error;
      });
    }
    dropDraft(id);
    setDeleted((before) => [...before, id]);
  }

  return (
    <section class="card">
      <h2>{t.title}</h2>
      {!rows.length && <p class="aside">{t.pitch}</p>}
      <ul class="list links finished analyses">
        {rows.slice(0, all ? undefined : FIRST_SHOWN).map((row) => (
          <li key={row.id}>
            <Entry row={row} />
            <IconButton
              icon="bin"
              label={`${t.delete}: ${summaryOf(row)}`}
              onClick={() => setAsked(row)}
            />
          </li>
        ))}
      </ul>
      <div class="actions">
        {!all && rows.length > FIRST_SHOWN && (
          <Button onClick={() => setAll(true)}>{t.showAll}</Button>
        )}
        <NewBoardButton />
      </div>
      {asked && (
        <Confirm
          final
          title={t.delete}
          action={review.deleteDo}
          onConfirm={() => attempt(remove(asked))}
          onClose={() => setAsked(undefined)}
        >
          <strong>{summaryOf(asked)}</strong>
          <br />
          {t.deleteAsk}
        </Confirm>
      )}
    </section>
  );
}
