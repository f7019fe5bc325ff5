import { useState } from "preact/hooks";
import type { RoomView, SeatView } from "../../backend/schema";
import { useKeys } from "../../board/keys";
import { classes } from "../../classes";
import { coloursAt, Tokens } from "../../games/Tokens";
import { levels } from "../../progress/results";
import { words } from "../../text";
import { botLevelOf, nicknameOf, seatName } from "../../text/names";
import { IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import * as notices from "../../ui/notices.module.css";
import type { InRoom } from "../inRoom";
import { SmallFace } from "../rating/Face";
import { kindOf, ruleOf } from "../time/kinds";
import { SeatClock } from "./Clock";
import { useHold } from "./hold";
import * as css from "./Tags.module.css";

function condition(view: RoomView, seat: SeatView): string {
  const { table, lobby } = words();
  if (seat.resigned) return table.resigned;
  if (seat.finished && view.phase === "playing") return table.finished;
  return seat.stand_in ? table.standIn : seat.away ? lobby.away : "";
}

/** What a narrow tag says in place of a name that it would cut to "Play…" or "Norm…", or "". */
function shortName({ seats }: RoomView, seat: SeatView, name: string): string {
  const { names } = words();
  if (botLevelOf(seat)) return nicknameOf(seats, seat) || names.bot;
  return name === names.player(seat.number) ? names.playerShort(seat.number) : "";
}

interface Props extends InRoom {
  /** The seat whose tag is chosen, or 0. */
  shownSeat: number;
  showSeat(seat: number): void;
}

/** The players' name tags. A name may be cut short; nothing else in a tag is. */
export function Tags({ shownSeat, showSeat, ...room }: Props) {
  const { view, game } = room;
  const [{ skin }, { tagLine, SeatNote, SeatDetails }] = [game, game.table];
  const t = words();
  const { board, seats } = view;
  const [opened, setOpened] = useState<number[] | null>(null);
  useHold(room, opened !== null && SeatDetails !== undefined);
  useKeys({ KeyB: () => setOpened(seats.map((_, index) => index + 1)) });

  function tag(seat: SeatView, index: number) {
    const number = index + 1;
    const colours = coloursAt(game, board, number);
    const moving = view.turn === number;
    const shown = moving && board.colour ? board.colour : (colours[0] ?? 1);
    const state = condition(view, seat);
    const name = seatName(view, number);
    const level = botLevelOf(seat);
    const short = seats.length > 2 && shortName(view, seat, name);
    const seconds = kindOf(view).seatSeconds?.(ruleOf(view), view, number);
    const props = {
      class: classes(
        css.tag,
        skin.tag,
        skin.colour(shown),
        state && css.resting,
        level && css.bot,
        seat.mine && view.online && css.mine,
      ),
      "aria-current": moving,
      children: (
        <>
          <Tokens game={game} colours={colours} />
          <bdi>
            {view.online && seat.hints > 0 && (
              <span class={css.hinted} role="img" aria-label={t.hint.count(seat.hints)}>
                <Icon name="hint" />
                {seat.hints}
              </span>
            )}
            <SmallFace level={level} />
            {short ? (
              <>
                <span class={css.long}>{name}</span>
                <span class={css.short}>{short}</span>
              </>
            ) : (
              name
            )}
          </bdi>
          <small>
            {seconds === undefined ? (
              tagLine(board, number)
            ) : (
              <SeatClock {...room} seat={number} given={seconds} />
            )}
          </small>
          {seats.length === 2 && seat.score > 0 && (
            <span class={classes(css.wins, skin.wins)}>{t.result.score(seat.score)}</span>
          )}
          {state && <em class={css.condition}>{state}</em>}
          {!state && short && level && (
            <em class={css.level}>
              <span class={css.word}>{t.levels[level]}</span>
              <span class={css.step}>{t.names.step(levels().indexOf(level) + 1)}</span>
            </em>
          )}
        </>
      ),
    };
    if (!SeatNote) return <div key={number} {...props} />;
    const isShown = number === shownSeat;
    const toggle = () => showSeat(isShown ? 0 : number);
    return <button key={number} type="button" aria-pressed={isShown} onClick={toggle} {...props} />;
  }

  return (
    <div class={classes(css.tags, skin.tags)} data-seats={seats.length}>
      <div>{seats.map(tag)}</div>
      <section aria-live="polite">
        {shownSeat > 0 && SeatNote && (
          <div class={classes(notices.notice, css.note)}>
            <SeatNote
              {...{ view, board }}
              seat={shownSeat}
              onDetails={() => setOpened([shownSeat])}
            />
            <IconButton icon="close" label={t.common.dismiss} onClick={() => showSeat(0)} />
          </div>
        )}
      </section>
      {opened && SeatDetails && (
        <SeatDetails view={view} board={board} seats={opened} onClose={() => setOpened(null)} />
      )}
    </div>
  );
}
