import { useEffect, useMemo, useState } from "preact/hooks";
import type { RoomView } from "../../backend/schema";
import { ButtonPointer } from "../../board/Pointer";
import type { GameUi } from "../../games/game";
import { Tokens } from "../../games/Tokens";
import { Link } from "../../router";
import { words } from "../../text";
import { language } from "../../text/catalogue";
import { headline, seatName } from "../../text/names";
import { Button, IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { mayMove } from "../../ui/motion";
import { sound } from "../../ui/sound";
import { Unasked } from "../../ui/taps";
import { AfterGame } from "../groups/AfterGame";
import { type InRoom, send } from "../inRoom";
import { awaitedLine } from "../lobby/consent";
import { Confetti } from "./Confetti";
import { useCounting } from "./counting";
import { NextStep } from "./NextStep";
import { Share } from "./Share";
import { lastLine, payingLine, type Standing, standingsOf } from "./standings";

/** In letters. Past this it is set smaller. */
const LONG_HEADLINE = 18;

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
  if (view.is_host) return "";
  return view.seats.some(({ wants_rematch }) => wants_rematch) ? t.youAsked : t.waiting;
}

/** `part` is how much of its tally has been counted, from 0 to 1. */
function Line({ game, standing, part }: { game: GameUi; standing: Standing; part: number }) {
  const { rank, rankText, colours, name, exit, wins, tally } = standing;
  const notes = [exit, wins].filter(Boolean).join(" · ");
  return (
    <li class={part ? (rank === 1 && part === 1 ? "first" : "") : "uncounted"}>
      <span class="rank">{rankText}</span>
      <Tokens game={game} colours={colours} />
      <div class="row">
        <div class="grow">
          <bdi>{name}</bdi>
          {tally?.pictures.length ? (
            <span class="leftovers">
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

function Actions({ connection, view, pointed }: InRoom & { pointed?: boolean }) {
  const t = words();
  const canAsk = !view.is_host && view.seats.some((seat) => seat.mine && !seat.wants_rematch);
  const begins = view.clock && view.seats.some(({ host, wants_rematch }) => host && wants_rematch);
  return (
    <Unasked key={view.is_host} class="actions">
      <Link to={`/g/${view.game_id}`} class="button">
        {t.review.title}
      </Link>
      {view.is_host && (
        <Button onClick={() => send(connection, { type: "configure", options: {} })}>
          {t.result.change}
        </Button>
      )}
      {view.is_host && (
        <Button
          primary
          disabled={awaitedLine(view) !== ""}
          onClick={() => send(connection, { type: "rematch" })}
        >
          {t.result.again}
          {pointed && <ButtonPointer />}
        </Button>
      )}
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
  const winners = standings.filter(({ rank }) => rank === 1);
  const isUnscored = players.some(
    ({ kind, rank, won, resigned }) => kind === "person" && rank === 1 && !won && !resigned,
  );
  const hasLost = players.some(({ mine }) => mine) && !players.some((p) => p.mine && p.rank === 1);
  const won = headline(players, online);
  const paying = payingLine(view, standings);
  const last = lastLine(standings);

  useEffect(() => {
    if (isFresh && isCounted) sound(hasLost ? "end" : "win");
  }, [isCounted]);

  return (
    <section class={isCounted ? "result" : "result counting"}>
      <Unasked class="headline">
        <Icon name="trophy" />
        <h2 class={won.length > LONG_HEADLINE ? "long" : ""}>
          {isCounted ? won : t.result.counting}
        </h2>
        <IconButton icon="share" label={t.common.share} onClick={() => setSharing(true)} />
      </Unasked>
      {paying && stake !== "none" && (
        <p class="paying">
          <Icon name={stake} />
          {paying}
        </p>
      )}
      <ol>
        {standings.map((standing, index) => (
          <Line
            key={standing.seat}
            {...{ game, standing }}
            part={Math.min(1, Math.max(0, counted + index + 1 - standings.length))}
          />
        ))}
      </ol>
      {last && !paying && <p class="aside last">{last}</p>}
      {isUnscored && <p class="aside">{t.result.unscored}</p>}
      <p class="aside rematch" role="status">
        {rematchLine(view)}
      </p>
      {view.ladder && <NextStep {...room} result={view.ladder} />}
      {view.group ? (
        <AfterGame view={view} group={view.group} />
      ) : (
        <Actions {...room} pointed={guided && isCounted} />
      )}
      {isFresh && isCounted && mayMove() && (
        <Confetti game={game} colours={winners.flatMap(({ colours }) => colours)} />
      )}
      {sharing && <Share {...room} onClose={() => setSharing(false)} />}
    </section>
  );
}
