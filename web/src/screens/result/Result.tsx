import { useEffect, useMemo, useState } from "preact/hooks";
import type { PlayerView, RoomView } from "../../backend/schema";
import { ButtonPointer } from "../../board/Pointer";
import { classes } from "../../classes";
import type { GameUi } from "../../games/game";
import { Tokens } from "../../games/Tokens";
import { words } from "../../text";
import { language } from "../../text/catalogue";
import { headline, seatName } from "../../text/names";
import { Button, IconButton, LinkButton } from "../../ui/Button";
import * as buttons from "../../ui/Button.module.css";
import * as flow from "../../ui/flow.module.css";
import { Icon } from "../../ui/Icon";
import { mayMove } from "../../ui/motion";
import * as prose from "../../ui/prose.module.css";
import { sound } from "../../ui/sound";
import { Unasked } from "../../ui/taps";
import { AfterGame } from "../groups/tables/AfterGame";
import { type InRoom, send } from "../inRoom";
import { lazy } from "../lazy";
import { awaitedLine } from "../lobby/consent";
import { AskForSeat, Newcomers } from "../lobby/Newcomers";
import { SmallFace } from "../rating/Face";
import { Confetti } from "./Confetti";
import { useCounting } from "./counting";
import * as outcome from "./Outcome.module.css";
import * as css from "./Result.module.css";
import { Share } from "./Share";
import { payingLine, type Standing, standingsOf } from "./standings";

const NextStep = lazy(async () => (await import("./NextStep")).NextStep, true);

/** A headline with more letters than this is set in smaller type. */
const LONG_HEADLINE = 18;

/** Play again lies where Place was, so a bet's result stays this long before it can be left. */
const READING_MS = 3000;

const isPersonsWin = ({ kind, rank, resigned }: PlayerView) =>
  kind === "person" && rank === 1 && !resigned;

/** Who would like another game, or else who can start one. */
function rematchLine(view: RoomView): string {
  const t = words().result;
  const askers = view.seats.flatMap(({ wants_rematch, mine }, index) =>
    wants_rematch && !mine ? seatName(view, index + 1) : [],
  );
  const awaited = awaitedLine(view);
  if (awaited) return awaited;
  if (askers.length) return t.rematchAsked(askers);
  if (view.group?.unattended) return words().groups.unattended;
  if (view.group) return view.group.in_event ? words().groups.movingOn : "";
  if (view.is_host || view.watchers.some(({ me, wants_seat }) => me && wants_seat)) return "";
  return view.seats.some(({ wants_rematch }) => wants_rematch) ? t.youAsked : t.waiting;
}

/** `part` is how much of its tally has been counted, from 0 to 1. */
function Line({ game, standing, part }: { game: GameUi; standing: Standing; part: number }) {
  const { rank, rankText, colours, name, nickname, level, exit, wins, tally } = standing;
  const notes = [exit, wins].filter(Boolean).join(" · ");
  return (
    <li class={classes(!part && css.uncounted, rank === 1 && part === 1 && css.first)}>
      <span class={css.rank}>{rankText}</span>
      <Tokens game={game} colours={colours} />
      <div class={flow.row}>
        <div class={classes(flow.grow, css.who)}>
          <bdi>
            <SmallFace level={level} />
            <span class={nickname ? prose.spoken : undefined}>{name}</span>
            {nickname && <span aria-hidden="true">{nickname}</span>}
          </bdi>
          {tally?.pictures.length ? (
            <span class={css.leftovers}>
              {tally.pictures.slice(0, Math.ceil(part * tally.pictures.length))}
            </span>
          ) : null}
        </div>
        <p>
          <strong>{tally?.text(Math.round(part * tally.total))}</strong> <small>{notes}</small>
        </p>
      </div>
    </li>
  );
}

interface ActionsProps extends InRoom {
  pointed?: boolean;
  /** Whether the result must stay, since it has not been read yet. */
  isHeld: boolean;
}

function Actions({ connection, view, pointed, isHeld }: ActionsProps) {
  const t = words();
  // A child whom the hand has led this far needs it in the next game too.
  const keepsHand = pointed && { guided: true };
  async function playAgain() {
    if (keepsHand && !(await send(connection, { type: "configure", ...keepsHand }))) return;
    await send(connection, { type: "rematch" });
  }
  const canAsk = !view.is_host && view.seats.some((seat) => seat.mine && !seat.wants_rematch);
  const begins = view.clock && view.seats.some(({ host, wants_rematch }) => host && wants_rematch);
  return (
    <Unasked key={view.is_host} class={classes(buttons.actions, outcome.actions)}>
      <LinkButton to={`/g/${view.game_id}`}>{t.review.title}</LinkButton>
      {view.is_host && (
        <Button
          disabled={isHeld}
          onClick={() => send(connection, { type: "configure", options: {}, ...keepsHand })}
        >
          {t.result.change}
        </Button>
      )}
      {view.is_host && (
        <Button primary disabled={isHeld || awaitedLine(view) !== ""} onClick={playAgain}>
          {t.result.again}
          {pointed && <ButtonPointer />}
        </Button>
      )}
      <AskForSeat {...{ connection, view }} />
      {canAsk && (
        <Button primary onClick={() => send(connection, { type: "ask_rematch" })}>
          {begins ? t.clocks.agree : t.result.askRematch}
        </Button>
      )}
    </Unasked>
  );
}

/** If the game `isFresh`, the seats are counted from the last up, and the winner is celebrated. */
export function Result({
  isFresh,
  guided,
  ...room
}: InRoom & { isFresh: boolean; guided?: boolean }) {
  const { view, game } = room;
  const t = words();
  const { players, online, stake } = view;
  const standings = useMemo(() => standingsOf(room), [view, language.value]);
  const counted = useCounting(standings.length, isFresh && Boolean(game.table.tally));
  const isCounted = counted >= standings.length;
  const [sharing, setSharing] = useState(false);
  const cheered = standings.filter(({ seat }) =>
    players.some((one) => one.seat === seat && one.main && isPersonsWin(one)),
  );
  const isUnscored = players.some((one) => isPersonsWin(one) && !one.won);
  const hasLost = players.some(({ mine }) => mine) && !players.some((p) => p.mine && p.rank === 1);
  const won = headline(players, online);
  const paying = payingLine(view, standings);

  const [isRead, setRead] = useState(false);
  const isConsoled = view.for_children && players.some(({ mine, rank }) => mine && rank !== 1);

  useEffect(() => {
    const timer = isCounted ? setTimeout(() => setRead(true), READING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isCounted]);

  useEffect(() => {
    if (isFresh && isCounted) sound(hasLost || !cheered.length ? "end" : "win");
  }, [isCounted]);

  return (
    <section
      class={classes(outcome.outcome, css.result)}
      data-outcome={isCounted ? "counted" : "counting"}
    >
      <Unasked class={css.headline}>
        <Icon name="trophy" />
        <h2 class={won.length > LONG_HEADLINE ? css.long : undefined}>
          {isCounted ? won : t.result.counting}
        </h2>
        <IconButton icon="share" label={t.common.share} onClick={() => setSharing(true)} />
      </Unasked>
      {paying && stake !== "none" && (
        <p class={css.paying}>
          <Icon name={stake} />
          {paying}
        </p>
      )}
      {isConsoled && isCounted && <p>{t.result.wellPlayed}</p>}
      <ol>
        {standings.map((standing, index) => (
          <Line
            key={standing.seat}
            {...{ game, standing }}
            part={Math.min(1, Math.max(0, counted + index + 1 - standings.length))}
          />
        ))}
      </ol>
      {view.ending === "stopped" && <p class={prose.aside}>{t.result.stopped}</p>}
      {isUnscored && <p class={prose.aside}>{t.result.unscored}</p>}
      <p class={classes(prose.aside, css.rematch)} role="status">
        {rematchLine(view)}
      </p>
      <Newcomers {...room} />
      {view.ladder && !guided && (
        <div class={css.next}>
          <NextStep {...room} />
        </div>
      )}
      {view.group ? (
        <AfterGame view={view} group={view.group} />
      ) : (
        <Actions
          {...room}
          pointed={guided && isCounted}
          isHeld={isFresh && paying !== "" && !isRead}
        />
      )}
      {isFresh && isCounted && cheered.length > 0 && mayMove() && (
        <Confetti game={game} colours={cheered.flatMap(({ colours }) => colours)} />
      )}
      {sharing && <Share {...room} onClose={() => setSharing(false)} />}
    </section>
  );
}
