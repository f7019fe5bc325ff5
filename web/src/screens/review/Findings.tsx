import type { MoveTime, Replay } from "../../backend/schema";
import { classes } from "../../classes";
import { coachOf } from "../../games/coaches";
import { describe } from "../../games/effects";
import type { GameUi } from "../../games/game";
import { useColourNames } from "../../games/Hues";
import { lessonTitle } from "../../games/lessons";
import { minBy } from "../../lists";
import { explain, words } from "../../text";
import { headline } from "../../text/names";
import { clockFace } from "../../text/time";
import { Badge } from "../../ui/Badge";
import { Button, LinkButton } from "../../ui/Button";
import { useOwnEngines } from "../../ui/ownEngines";
import * as prose from "../../ui/prose.module.css";
import { Named } from "../learn/Named";
import * as css from "./Findings.module.css";
import type { Slip } from "./moments";
import { PlayOn, Sparring } from "./PlayOn";
import { boardAt, endingsOf, moverAt, movesTo, mySeat, retryAddress, seatNameIn } from "./replay";
import type { Review } from "./useReview";
import { reviewWords } from "./words";

interface Props {
  id: string;
  game: GameUi;
  replay: Replay;
  review: Review;
}

export const Proved = () => <Badge>{reviewWords().proved}</Badge>;

/** The moves that mattered, in the order of play; and until they are known, how far the search is. */
export function Moments({ replay, review }: Pick<Props, "replay" | "review">) {
  const t = reviewWords();
  const { moments, progress, failure, ply, setPly } = review;
  const total = replay.steps.length;
  const { news } = useOwnEngines();
  if (progress !== undefined)
    return (
      <label class={classes(css.moments, css.progress)}>
        {news ?? t.analysing(progress, total)}
        <progress max={total} value={progress} />
      </label>
    );
  if (!moments.length) return failure ? null : <p class={prose.aside}>{t.noMoments}</p>;
  return (
    <nav class={css.moments} aria-label={t.moments} data-repeats>
      {[...moments]
        .sort((a, b) => a.move - b.move)
        .map(({ move }) => (
          <button key={move} type="button" aria-current={move === ply} onClick={() => setPly(move)}>
            <b aria-hidden="true">!</b> {t.moment(move)}
          </button>
        ))}
    </nav>
  );
}

/** Why the last move was a mistake, and what to do about it. */
export function Why({ id, game, replay, review, slip }: Props & { slip: Slip }) {
  const [t, coach] = [reviewWords(), coachOf(game)];
  const colours = useColourNames(game.words().colours);
  const { move, step, name, judgement, mistake, isMine } = slip;
  const others = review.moments.flatMap((one) => (one.move === move ? [] : one.move - 1));
  others.sort((a, b) => Number(a < move) - Number(b < move) || a - b);
  const isMe = isMine && step.seat === mySeat(replay);
  const costs = review.moments.map((one) => one.judgement.had - one.judgement.kept);
  const isLost = review.moments.includes(slip) && (replay.ranks[step.seat - 1] ?? 1) > 1;
  const note =
    coach.note?.(mistake, step, replay, review.outlooks[1]) ||
    (isLost && coach.ifSlight?.(Math.max(...costs)));
  const going = { replay, seat: step.seat, isBetter: true };
  const hasNoneOfMine = replay.players.some(({ mine }) => mine) && !review.moments[0]?.isMine;
  return (
    <>
      <div role="status" data-mistake={mistake.kind}>
        <p class={css.why}>
          <Named game={game} text={coach.why(mistake, step, colours)} />
        </p>
        <p>{coach.cost(isMe ? words().names.me : name, step.move, judgement, mistake)}</p>
      </div>
      <div class={css.steps}>
        {isMine && (
          <LinkButton primary to={retryAddress(id, move - 1, others)}>
            {t.retry}
          </LinkButton>
        )}
        <LinkButton
          primary={!isMine}
          to={`/learn/${game.name}/${mistake.lesson}?review=${id}&move=${move}`}
          label={t.lesson(lessonTitle(game, mistake.lesson))}
        >
          {t.lessonShort}
        </LinkButton>
        <PlayOn {...{ game, ...going }} moves={movesTo(replay, move - 1, mistake.better)} />
      </div>
      <Tallies {...{ game, replay }} mover={step.seat} />
      {note && <p>{note}</p>}
      <Sparring {...going} />
      {hasNoneOfMine && review.moments.length > 0 && <p class={prose.aside}>{t.noneOfMine}</p>}
    </>
  );
}

/** What is counted against each seat at the end, or just against a mover and their best rival. */
function Tallies({ game, replay, mover }: Pick<Props, "game" | "replay"> & { mover?: number }) {
  const players = replay.players.filter(({ main }) => main);
  const others = players.filter(({ seat }) => seat !== mover);
  const rival = minBy(others, ({ seat }) => replay.ranks[seat - 1] ?? 0);
  const shown = players.filter((one) => !mover || one.seat === mover || one === rival);
  const lines = shown.flatMap(({ seat }) => {
    const tally = game.table.tally?.(replay.end, seat);
    return tally ? (
      <li key={seat}>
        <bdi>{seatNameIn(replay, seat)}</bdi>: {tally.text(tally.total)}
      </li>
    ) : (
      []
    );
  });
  if (!lines.length) return null;
  return (
    <ul class={css.tallies}>
      {mover && <li>{reviewWords().atTheEnd}</li>}
      {lines}
    </ul>
  );
}

/** Who is ahead after a move that was no mistake, or at the end who has won; and what comes next. */
export function Standing({ game, replay, review }: Omit<Props, "id">) {
  const [t, coach] = [reviewWords(), coachOf(game)];
  const { ply, setPly, here, proofs, failure, moments } = review;
  const [step, outlook, [first]] = [replay.steps[ply], review.outlooks[ply], moments];
  const result = !step && headline(replay.players);
  const top = Math.max(...(outlook?.standings ?? []));
  const leader = seatNameIn(replay, (outlook?.standings.indexOf(top) ?? 0) + 1);
  const ownerOf = (colour: number) => seatNameIn(replay, game.owners(replay.end)[colour - 1] ?? 1);
  const [best, { nameOf, coversCells }] = [here?.best, game.review];
  const reasons = describe(game, here?.reasons ?? [], ownerOf);
  const winning = proofs?.winning ?? [];
  return (
    <>
      <div role="status">
        {result && <p>{result}</p>}
        {result && <Tallies {...{ game, replay }} />}
        {!result && outlook && (
          <p>
            {coach.outlook(leader, top, outlook.proved)}
            {outlook.proved && <Proved />}
          </p>
        )}
        {failure && <p class={prose.refused}>{explain(failure)}</p>}
        {step && (
          <p class={css.key}>
            <coach.NextMove player={moverAt(replay, ply).name} move={step.move} />
            {replay.hints[ply] === step.move && ` ${t.wasHint}`}
          </p>
        )}
        {best && !step && (
          <p class={classes(css.key, css.better, game.skin.colour(here?.line?.[0]?.colour ?? 1))}>
            {t.best}: {[nameOf(best), reasons].filter(Boolean).join(" · ")}
          </p>
        )}
      </div>
      {winning.length > 0 && (
        <p class={prose.aside}>
          {winning.some(coversCells)
            ? `${t.choicesNow(ownerOf(here?.line?.[0]?.colour ?? 1))} ${t.legend}`
            : t.winsByThis(reasons)}{" "}
          {Boolean(proofs?.rounds_left) && t.proving}
        </p>
      )}
      {first && !step && (
        <Button primary onClick={() => setPly(first.move)}>
          {t.toMoment}
        </Button>
      )}
    </>
  );
}

/** What the record says of the move that is showing: what the board hardly shows, its time, and who gave up. */
export function Facts({ game, replay, ply }: { game: GameUi; replay: Replay; ply: number }) {
  const t = words().clocks;
  const { spent, left }: Partial<MoveTime> = replay.times[ply - 1] ?? {};
  const times = [
    typeof spent === "number" && t.took(clockFace(Math.round(spent))),
    typeof left === "number" && t.left(clockFace(Math.ceil(left))),
  ];
  const isShown = (at: number) => at === ply || ply === replay.steps.length;
  const endings = endingsOf(replay).flatMap((one) => (isShown(one.ply) ? one.text : []));
  const last = replay.steps[ply - 1]?.move;
  const nameOf = (seat: number) => seatNameIn(replay, seat);
  const told =
    last &&
    game.table.needsTelling(last) &&
    game.table.announce(boardAt(game, replay, ply), last, nameOf);
  const lines = [told, ...endings, times.filter(Boolean).join(" · ")].filter(Boolean);
  return (
    <>
      {lines.map((line) => (
        <p key={line} class={prose.aside}>
          {line}
        </p>
      ))}
    </>
  );
}
