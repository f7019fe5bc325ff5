import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { type Board, type Options, useBackend } from "../../backend";
import { classes } from "../../classes";
import { BoardPicture } from "../../games/BoardPicture";
import type { GameUi } from "../../games/game";
import { useAnswer } from "../../ui/answer";
import * as flow from "../../ui/flow.module.css";
import * as css from "./BoardCard.module.css";

/** The board that these choices would give. While it loads, this gives the previous one. */
export function useEmptyBoard(game: GameUi, options: Options, handicaps: number[]) {
  const backend = useBackend();
  const latest = useRef<Board | undefined>(undefined);
  const record = { game: game.name, options, handicap: handicaps, moves: [] };
  const ask = () => backend.call("position", { record });
  // It is only a picture, so a refusal is not worth a message.
  latest.current = useAnswer(ask, JSON.stringify([options, handicaps]), () => {}) ?? latest.current;
  return latest.current;
}

/** The board as the game will begin, above the fields that choose it. */
export function BoardCard(props: {
  game: GameUi;
  board?: Board;
  class?: string;
  children: ComponentChildren;
}) {
  const { game, board } = props;
  return (
    <section class={classes(flow.card, css.card, props.class)}>
      <div class={classes(css.picture, game.skin.theme, game.skin.backdrop)}>
        {board && <BoardPicture withStarts {...{ game, board }} />}
      </div>
      {props.children}
    </section>
  );
}
