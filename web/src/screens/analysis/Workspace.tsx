import { useRef, useState } from "preact/hooks";
import * as frame from "../../board/frame.module.css";
import { type Keys, useKeys } from "../../board/keys";
import { classes } from "../../classes";
import { coachOf } from "../../games/coaches";
import type { GameUi } from "../../games/game";
import { Tokens } from "../../games/Tokens";
import { stored } from "../../stored";
import { explain, words } from "../../text";
import { Button, IconButton } from "../../ui/Button";
import { Delay } from "../../ui/Delay";
import { Switch } from "../../ui/fields";
import * as flow from "../../ui/flow.module.css";
import { useOwnEngines } from "../../ui/ownEngines";
import { Bar, useTitle, type WayUp } from "../../ui/Page";
import * as prose from "../../ui/prose.module.css";
import { screenSize } from "../../ui/screenSize";
import { sound } from "../../ui/sound";
import { tableOf } from "../dress";
import { useEvaluations } from "../review/evaluations";
import { useBots } from "../strongBots";
import { useFocusKept } from "../table/focus";
import { CellBoard } from "./CellBoard";
import type { Document } from "./Document";
import { EditPanel, edited } from "./EditPanel";
import { EnginePanel, Outlook } from "./EnginePanel";
import { describeNode, MoveTree } from "./MoveTree";
import { marked, NotesPanel, type Pen } from "./NotesPanel";
import { Annotations, BestMoves, MainLine } from "./Overlay";
import { SaveState } from "./SaveState";
import { Share } from "./Share";
import { Help, type Tab, Toolbar, useBranchActions } from "./Toolbar";
import * as css from "./Workspace.module.css";
import type { Walk } from "./walk";
import { analysisWords } from "./words";

const isEngineOn = stored<boolean>("analysis-engine", true);
const showsWhy = stored<boolean>("analysis-why", false);
const WHY = { deepen: false, drawn: true };
const chosenEngine = stored<string>("analysis-engine-name", "");

function chooseEngine(name: string) {
  chosenEngine.value = name;
}

function showWhy(shows: boolean) {
  showsWhy.value = shows;
}

function toggleEngine() {
  isEngineOn.value = !isEngineOn.value;
}

/** Whether the tree and the engine can both stay in sight beside the board. */
const isRoomy = ({ width, height } = screenSize.value) =>
  width >= 1100 && width > height && height >= 620;

function wayBack(from: string): WayUp {
  const [analysis, { review }] = [analysisWords(), words()];
  const isWorthIt = /^\/(g|r|puzzle|learn)(\/|$)/.test(from);
  return isWorthIt ? [from, analysis.back] : ["/games", review.myGames];
}

interface Props {
  doc: Document;
  game: GameUi;
  walk: Walk;
  /** The path of the screen that opened it. */
  from: string;
}

/** The analysis board: the position, and beside it the tree, the engine and the tools. */
export function Workspace({ doc, game, walk, from }: Props) {
  const [t, { review }] = [analysisWords(), words()];
  const { node, board, line, isCurrent } = walk;
  const { moveAt, positionOf, Actions } = game.analysis;
  const { layout, ...look } = game.useLook(board, "review");
  const [roomy, coach] = [isRoomy(), coachOf(game)];
  const tabs: Tab[] = [
    ...(roomy || !moveAt ? (["play"] as const) : []),
    ...(roomy ? [] : (["moves", "engine"] as const)),
    "notes",
    ...(positionOf ? (["edit"] as const) : []),
  ];
  const [wantedTab, setTab] = useState<Tab>();
  const tab = tabs.find((one) => one === wantedTab) ?? tabs[0] ?? "play";
  const [[pen, setPen], [brush, setBrush]] = [useState<Pen>("circle"), useState(1)];
  const [[showsLine, setShowsLine], [isSharing, setSharing]] = [useState(false), useState(false)];
  const { engines = [] } = useBots(game.name);
  const engine = engines.find((name) => name === chosenEngine.value) ?? "";
  const isThinking = isEngineOn.value && tab !== "edit";
  const { news } = useOwnEngines();
  const question = { engine: engine || null };
  const questions = showsWhy.value ? [WHY, question] : [question];
  const found = useEvaluations(isThinking ? line : null, () => questions);
  const findings = found(question);
  const drawing = (showsWhy.value && isCurrent && found(WHY).evaluation?.drawing) || undefined;
  const evaluation = isCurrent ? findings.evaluation : undefined;
  const branch = useBranchActions(walk);
  const position = node.edit ?? positionOf?.(board);
  const table = useRef<HTMLElement>(null);
  useFocusKept(table);
  useTitle(words().analysis.title);

  function onCell(cell: string) {
    const move = moveAt?.(board, cell);
    if (tab === "notes") walk.annotate(marked(node, cell, pen));
    else if (tab === "edit" && position && (node.edit || isCurrent))
      walk.edit(edited(position, cell, brush));
    else if (!moveAt) setTab("play");
    else if (move && tab !== "edit") void walk.play(move).then(() => sound("place"));
  }

  const [picked, pick] = useState("");
  const { candidates = [] } = evaluation ?? {};
  const best = candidates.find(({ move }) => move === picked) ?? candidates[0];
  const only = game.analysis.caption ? undefined : best;

  /** A move that is not drawn is shown first, and played by a second tap. */
  function onCandidate(move: string) {
    const isDrawn = !only || (move === only.move && !showsLine);
    pick(isDrawn ? "" : move);
    if (isDrawn) void walk.play(move);
    else setShowsLine(false);
  }

  const keys: Keys = {
    ...{ Comma: walk.back, Period: walk.forward, Home: walk.toStart, End: walk.toEnd },
    Space: () => best && walk.play(best.move),
    KeyG: toggleEngine,
    KeyZ: walk.undo,
    "Shift+KeyZ": walk.redo,
  };
  const idleKeys: Keys = {
    ...{ ArrowLeft: walk.back, ArrowRight: walk.forward },
    ...{ ArrowUp: () => walk.sideways(-1), ArrowDown: () => walk.sideways(1) },
  };
  useKeys(keys);

  const colour = board.colour ?? 1;
  const own = Object.keys({ ...node.marks, ...node.labels });
  const marks = isCurrent && (
    <>
      {drawing && <coach.Marks {...{ drawing, board }} />}
      {evaluation && showsLine && <MainLine {...{ game, evaluation }} />}
      {evaluation && !showsLine && (
        <BestMoves
          {...{ game, evaluation, colour, only }}
          marked={own}
          isPlain={Boolean(drawing)}
        />
      )}
      <Annotations node={node} />
    </>
  );
  const notices = (
    <div class={frame.notices}>
      <Delay />
    </div>
  );
  const toMove =
    board.colour === null ? t.over : words().table.turnOf(game.words().colours[colour - 1] ?? "");
  const hasVerdict = evaluation !== undefined && evaluation.standings.length > 0;
  const holdsPieces = tab === "play" && !moveAt;

  return (
    <main
      ref={table}
      class={classes(
        tableOf(game),
        css.analysis,
        roomy && css.roomy,
        holdsPieces && css.withPieces,
      )}
      data-node={isCurrent ? node.id : ""}
    >
      <Bar title={words().analysis.title} up={wayBack(from)}>
        {roomy && look.buttons}
        <IconButton
          repeats
          icon="undo"
          label={t.undo}
          disabled={!walk.canUndo}
          onClick={walk.undo}
        />
        <IconButton
          icon="hint"
          label={t.engineOn}
          pressed={isEngineOn.value}
          onClick={toggleEngine}
        />
        <Help>
          <Button repeats disabled={!walk.canRedo} onClick={walk.redo}>
            {t.redo}
          </Button>
          {!roomy && look.buttons}
        </Help>
        <IconButton icon="share" label={review.export} onClick={() => setSharing(true)} />
      </Bar>
      {holdsPieces ? (
        <game.table.Play
          {...{ board, marks, notices, idleKeys }}
          turnId={node.id}
          myTurn={isCurrent && board.colour !== null}
          onMove={(move) => walk.play(move)}
          status={board.colour === null ? t.over : `${toMove} ${game.table.prompt(board)}`}
          isStudy
        />
      ) : (
        <CellBoard
          {...{ game, board, layout, marks, notices, onCell }}
          keys={{ ...look.keys, ...idleKeys }}
        />
      )}
      <div class={css.study}>
        <div class={css.outlook}>
          {board.colour !== null && (
            <span class={css.mover} aria-hidden="true">
              <Tokens game={game} colours={[colour]} />
              {hasVerdict && <small>{t.toMove}</small>}
            </span>
          )}
          <p class={flow.grow}>
            {findings.failure ? (
              explain(findings.failure)
            ) : hasVerdict ? (
              <Outlook {...{ game, board, evaluation }} />
            ) : (
              `${toMove} ${(isThinking && news) || ""}`.trim()
            )}
          </p>
          {Actions && isCurrent && <Actions board={board} onMove={walk.play} />}
          <SaveState doc={doc} />
        </div>
        {node.comment && !roomy && (tab === "play" || tab === "engine") && (
          <button type="button" class={css.comment} onClick={() => setTab("notes")}>
            <span>{node.comment}</span>
          </button>
        )}
        <p class={prose.spoken} role="status">
          {`${describeNode(game, node, line.moves.length)}. ${toMove} ${node.comment ?? ""}`}
        </p>
        {(roomy || tab === "engine") && (
          <section class={classes(css.drawer, css.engine)} aria-label={t.tabs.engine}>
            {isEngineOn.value ? (
              tab !== "edit" && (
                <EnginePanel
                  {...{ game, walk, engines, engine, showsLine, evaluation, onCandidate }}
                  drawn={only?.move}
                  failure={findings.failure}
                  onEngine={chooseEngine}
                  onShowsLine={setShowsLine}
                  drawing={drawing}
                  showsWhy={showsWhy.value}
                  onShowsWhy={showWhy}
                />
              )
            ) : (
              <Switch label={t.engineOn} value={false} onChange={toggleEngine} />
            )}
          </section>
        )}
        {(roomy || tab === "moves") && (
          <section class={css.drawer} aria-label={t.tabs.moves}>
            <MoveTree {...{ game, walk }} />
            {branch.buttons}
          </section>
        )}
        {tab === "notes" && (
          <section class={classes(css.drawer, css.tool)} aria-label={t.tabs.notes}>
            <NotesPanel {...{ walk, pen }} onPen={setPen} />
          </section>
        )}
        {tab === "edit" && position && (
          <section class={classes(css.drawer, css.tool)} aria-label={t.tabs.edit}>
            <EditPanel {...{ game, position, brush }} onChange={walk.edit} onBrush={setBrush} />
          </section>
        )}
        <Toolbar {...{ walk, tabs, tab }} onTab={setTab} />
      </div>
      {branch.question}
      {isSharing && <Share {...{ doc, game, walk }} onClose={() => setSharing(false)} />}
    </main>
  );
}
