import type { Board } from "../../backend";
import type { Drawing, Evaluation } from "../../backend/schema";
import { classes } from "../../classes";
import { coachOf } from "../../games/coaches";
import type { GameUi } from "../../games/game";
import { coloursAt } from "../../games/Tokens";
import { words } from "../../text";
import { language } from "../../text/catalogue";
import { SelectField, Switch } from "../../ui/fields";
import { useOwnEngines } from "../../ui/ownEngines";
import * as prose from "../../ui/prose.module.css";
import type { Findings } from "../review/evaluations";
import { Proved } from "../review/Findings";
import { reviewWords } from "../review/words";
import * as css from "./EnginePanel.module.css";
import * as trees from "./MoveTree.module.css";
import type { Walk } from "./walk";
import { analysisWords } from "./words";

/** A seat goes by its colours, since either side's moves are mine to make. */
export function sideName(game: GameUi, board: Board, seat: number): string {
  return coloursAt(game, board, seat)
    .map((colour) => game.words().colours[colour - 1])
    .join("·");
}

export function Outlook(props: { game: GameUi; board: Board; evaluation: Evaluation }) {
  const { game, board, evaluation } = props;
  const { standings, proved } = evaluation;
  if (!standings.length) return null;
  const top = Math.max(...standings);
  const leader = sideName(game, board, standings.indexOf(top) + 1);
  if (board.colour === null) {
    const isTie = standings.filter((standing) => standing === top).length > 1;
    const scores = standings.flatMap((_, index) => {
      const tally = game.table.tally?.(board, index + 1);
      return tally ? `${sideName(game, board, index + 1)}: ${tally.text(tally.total)}` : [];
    });
    return (
      <>
        {isTie ? analysisWords().tie : words().result.wins(leader)}{" "}
        <small>{scores.join(" · ")}</small>
      </>
    );
  }
  return (
    <>
      {coachOf(game).outlook(leader, top, proved)}
      {proved && <Proved />}
    </>
  );
}

interface Props extends Findings {
  game: GameUi;
  walk: Walk;
  /** The outside engines, and the one that is chosen or "". */
  engines: string[];
  engine: string;
  onEngine(name: string): void;
  /** Given if the board shows one of the best moves at a time. */
  drawn?: string;
  onCandidate(move: string): void;
  showsLine: boolean;
  onShowsLine(shows: boolean): void;
  showsWhy: boolean;
  drawing?: Drawing;
  onShowsWhy(shows: boolean): void;
}

export function EnginePanel({ game, walk, evaluation, failure, engines, ...props }: Props) {
  const t = analysisWords();
  const { candidates = [], line = [], playouts, rounds_left, winning, losing } = evaluation ?? {};
  const [{ nameOf, worth }, coach] = [game.analysis, coachOf(game)];
  const { news } = useOwnEngines();
  const searched =
    playouts && !evaluation?.proved ? t.searched(playouts.toLocaleString(language.value)) : "";
  return (
    <>
      {engines.length > 0 && (
        <SelectField
          label={t.tabs.engine}
          value={props.engine}
          options={[["", "hexhall"], ...engines.map((name) => [name, name] as const)]}
          onChange={props.onEngine}
        />
      )}
      <ol class={css.candidates} aria-label={t.bestMoves}>
        {candidates.map((one, rank) => (
          <li key={rank}>
            <button
              type="button"
              aria-current={one.move === props.drawn}
              onClick={() => props.onCandidate(one.move)}
            >
              <strong>{game.analysis.candidateName(one.move, rank)}</strong> {worth(one, rank)}
              {one.proved && <Proved />}
            </button>
          </li>
        ))}
      </ol>
      <Switch label={reviewWords().drawsWhy} value={props.showsWhy} onChange={props.onShowsWhy} />
      {props.drawing && <coach.Legend drawing={props.drawing} />}
      {line.length > 0 && (
        <>
          <div class={classes(trees.tree, trees.expected)}>
            {line.map(({ move, colour }, index) => (
              <button
                key={index}
                type="button"
                class={game.skin.colour(colour)}
                onClick={() => walk.play(...line.slice(0, index + 1).map((step) => step.move))}
              >
                <small>{index + 1}</small> {nameOf(move)}
              </button>
            ))}
          </div>
          <Switch
            label={t.line}
            help={t.lineHelp}
            value={props.showsLine}
            onChange={props.onShowsLine}
          />
        </>
      )}
      <p class={prose.aside}>
        {props.drawn && `${t.tapToShow} `}
        {Boolean(winning?.length || losing?.length) && `${reviewWords().legend} `}
        {searched} {!failure && rounds_left !== 0 && (news ?? t.deepening)}
      </p>
    </>
  );
}
