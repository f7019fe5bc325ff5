import { useEffect, useMemo } from "preact/hooks";
import type { Board } from "../../backend";
import type { Replay } from "../../backend/schema";
import { Camera } from "../../board/camera";
import { cellOf, nameOf } from "../../board/cells";
import type { Keys } from "../../board/keys";
import type { Layout, Point } from "../../board/layout";
import { Marks, Outlined } from "../../board/Marks";
import { Viewport } from "../../board/Viewport";
import { coachOf } from "../../games/coaches";
import type { GameUi } from "../../games/game";
import { go } from "../../router";
import { isSecondTap } from "../../ui/taps";
import { gameAddress } from "../analysis/addresses";
import { Written } from "../learn/Drawn";
import * as css from "./Review.module.css";
import { boardAt } from "./replay";
import type { Review } from "./useReview";
import { reviewWords } from "./words";

const FOCUS_MARGIN = 2.5;

interface Props {
  id: string;
  game: GameUi;
  replay: Replay;
  review: Review;
  board: Board;
  layout: Layout;
  keys?: Keys;
}

/** Its marks are about one choice: the last move if that was a slip, and otherwise the next. */
export function ReviewBoard({ id, game, replay, review, board, layout, keys = {} }: Props) {
  const [coach, { coversCells, Ghost }] = [coachOf(game), game.review];
  const { ply, slip, here, proofs } = review;
  const camera = useMemo(() => new Camera(), []);
  const focus = (coach.zoomsIn?.(board) && slip?.mistake.drawing?.focus) || undefined;
  useEffect(
    () => camera.reveal(focus?.length ? layout.box(focus.map(cellOf), FOCUS_MARGIN) : "whole"),
    [String(focus), layout],
  );
  if (slip && coach.Comparison)
    return (
      <div class={css.picture}>
        <coach.Comparison
          board={boardAt(game, replay, ply - 1)}
          step={slip.step}
          mistake={slip.mistake}
        />
      </div>
    );

  const step = slip?.step ?? replay.steps[ply];
  const better = slip ? slip.mistake.better : !step && here?.best;
  const colour = step?.colour ?? board.colour ?? 1;
  const given = slip ? slip.mistake.drawing : proofs?.winning?.length ? null : here?.drawing;
  // Two stones on one cell would blend. The better move hides an answer, but not a step of a ladder.
  const [answer, second] = given?.sequel ?? [];
  const drawing = given && !second && answer?.cell === better ? { ...given, sequel: [] } : given;
  const isTaken = drawing?.sequel?.some(({ cell }) => cell === better);
  const winning = (!slip && proofs?.winning?.filter(coversCells)) || [];
  // Where every cell loses, the words say so.
  const losing = (winning.length > 0 && proofs?.losing?.filter(coversCells)) || [];

  /** A tap takes the position to the analysis board, with its move if it is one. At a slip, that
   * move is made in its place. */
  function tryOut(at: Point) {
    const [cell, { hasCell, moveAt }] = [layout.cellAt(at), game.analysis];
    const from = slip ? ply - 1 : ply;
    if (hasCell(board, cell) && !isSecondTap())
      go(gameAddress(id, from, moveAt?.(boardAt(game, replay, from), nameOf(cell))));
  }

  return (
    <>
      <div class={css.picture}>
        <Viewport
          {...{ camera, layout, keys }}
          bounds={game.bounds(board, layout)}
          label={reviewWords().at(ply, replay.steps.length)}
          onPress={(at) => ({ tap: () => tryOut(at) })}
          above={
            <>
              {drawing && <coach.Marks {...{ drawing, board }} />}
              {step?.cells && <Outlined move={step.cells} kind={slip ? "wrong" : "played"} />}
              {better && coversCells(better) && (
                <g class={game.skin.colour(colour)} data-better={better}>
                  {!isTaken && <Ghost move={better} colour={colour} />}
                  <Outlined move={better} kind={slip ? "right" : "better"} />
                </g>
              )}
              <Marks cells={{ winning, losing }} />
              {drawing && <Written drawing={drawing} />}
            </>
          }
        >
          <game.Board board={board} numbered />
        </Viewport>
      </div>
      <div class={css.key}>
        {drawing && <coach.Legend drawing={drawing} isMistake={Boolean(slip)} />}
      </div>
    </>
  );
}
