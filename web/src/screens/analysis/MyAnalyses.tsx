import { useMemo, useRef, useState } from "preact/hooks";
import { type AnalysisRow, useBackend } from "../../backend";
import { allDrafts, draftChanges, rowOfTree } from "../../backend/drafts";
import { classes } from "../../classes";
import { findGame } from "../../games";
import { Tokens } from "../../games/Tokens";
import { isSite } from "../../place";
import { Link } from "../../router";
import { words } from "../../text";
import { useAnswer } from "../../ui/answer";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import * as buttons from "../../ui/Button.module.css";
import * as flow from "../../ui/flow.module.css";
import * as prose from "../../ui/prose.module.css";
import { ago } from "../GameRow";
import { Deletable } from "../review/Deletable";
import { Thumbnail } from "../review/ListedGame";
import { type SaveState, stateOf } from "./Document";
import * as css from "./MyAnalyses.module.css";
import { NewBoardButton } from "./NewBoard";
import { describeState } from "./SaveState";
import { analysisWords } from "./words";

const FIRST_SHOWN = 3;

interface Row extends AnalysisRow {
  /** While it has changes that no server has. */
  state?: SaveState;
}

function draftRows(): Row[] {
  return allDrafts().map(([id, draft]) => ({
    ...rowOfTree(id, draft.tree, draft.changedAt),
    state: stateOf(draft),
  }));
}

function summaryOf({ game, positions, age }: Row): string {
  const name = findGame(game)?.words().name ?? game;
  return [name, words().home.moves(positions - 1), ago(age)].join(" · ");
}

function Entry({ row }: { row: Row }) {
  const [game, { board, state }] = [findGame(row.game), row];
  const [told, isRefused] = state ? describeState(state) : [];
  return (
    <Link to={`/a/${row.id}`}>
      {game && (board ? <Thumbnail {...{ game, board }} /> : <Tokens game={game} colours={[1]} />)}
      <span class={classes(flow.grow, css.about)}>
        <bdi>{row.comment}</bdi>
        {state && !isRefused && !isSite && <Badge hollow>{words().offline.savedHere}</Badge>}
        {isRefused && <small class={prose.refused}>{told}</small>}
        <small>{summaryOf(row)}</small>
      </span>
    </Link>
  );
}

/** The server's, and the drafts that only this browser has. */
export function MyAnalyses() {
  const t = analysisWords();
  const { analyses, server, device } = useBackend();
  const [[deleted, setDeleted], [all, setAll]] = [useState<string[]>([]), useState(false)];
  const drafts = useMemo(draftRows, [draftChanges.value]);
  // A draft that has been sent becomes a row of the server's, and shows as it was until then.
  const key = [server.value, device.isLost.value, ...drafts.map(({ id }) => id).sort()].join();
  const answer = useAnswer(() => analyses.mine(), key);
  const earlier = useRef<Row[]>([]);
  const saved = answer ?? earlier.current;
  const rows = [...new Map([...saved, ...drafts].map((row) => [row.id, row])).values()]
    .filter(({ id }) => !deleted.includes(id))
    .sort((a, b) => a.age - b.age);
  earlier.current = rows;
  const shown = all ? rows : rows.slice(0, FIRST_SHOWN);

  async function remove(id: string) {
    await analyses.delete(id);
    setDeleted((before) => [...before, id]);
  }

  return (
    <section class={flow.card}>
      <h2>{words().analysis.title}</h2>
      {!rows.length && <p class={prose.aside}>{words().analysis.pitch}</p>}
      <Deletable rows={shown} texts={t} summaryOf={summaryOf} onDelete={remove}>
        {(row) => <Entry row={row} />}
      </Deletable>
      <div class={buttons.actions}>
        {shown.length < rows.length && <Button onClick={() => setAll(true)}>{t.showAll}</Button>}
        <NewBoardButton />
      </div>
    </section>
  );
}
