import { useEffect, useState } from "preact/hooks";
import type { Course } from "../../backend/schema";
import { classes } from "../../classes";
import type { GameUi } from "../../games/game";
import {
  dateOf,
  dayInPlay,
  noteOpened,
  noteSolved,
  noteTry,
  openDay,
  readCalendar,
  streakOf,
  today,
  triesOf,
} from "../../progress/daily";
import { nextPuzzle } from "../../progress/puzzles";
import { absolute } from "../../router";
import { words } from "../../text";
import { language } from "../../text/catalogue";
import { Button, LinkButton } from "../../ui/Button";
import * as buttons from "../../ui/Button.module.css";
import { Copyable } from "../../ui/Copyable";
import { Dialog } from "../../ui/Dialog";
import * as flow from "../../ui/flow.module.css";
import { Icon } from "../../ui/Icon";
import { Page, PRODUCT } from "../../ui/Page";
import { useCourse, wayToLearn } from "../learn/syllabus";
import { LearnerButton } from "../learners/LearnerButton";
import { Waiting } from "../Waiting";
import { Solving } from "./Solving";
import * as css from "./streak.module.css";

/** More wrong moves than this are given only as a number. */
const MOST_SQUARES = 7;

interface Props {
  game: GameUi;
  day: number;
}

/** It tells how the puzzle went, and nothing of the position or its moves. */
function resultText({ game, day }: Props): string {
  const t = words().puzzles;
  const { slips, helped } = triesOf(game.name, day);
  const squares = `${"🟥".repeat(Math.min(slips, MOST_SQUARES))}${helped ? "💡" : ""}🟩`;
  return [
    `${PRODUCT} · ${t.dailyOf(game.words().name)} · ${dateOf(day)}`,
    `${squares} ${t.outcome(slips, helped)} · ${t.streak(streakOf(game.name, day).days)}`,
    absolute(`/daily/${game.name}`),
  ].join("\n");
}

function ShareResult(props: Props) {
  const t = words();
  const parcel = { text: resultText(props) };
  return (
    <>
      <Copyable label={t.puzzles.result} text={parcel.text} rows={7} />
      {navigator.canShare?.(parcel) && (
        <Button primary onClick={() => navigator.share(parcel).catch(() => {})}>
          {t.common.share}
        </Button>
      )}
    </>
  );
}

/** What is shown on coming back to a day that is solved. */
function Solved({ course, onAgain, ...props }: Props & { course: Course; onAgain(): void }) {
  const { game, day } = props;
  const t = words().puzzles;
  const { days, longest } = streakOf(game.name, day);
  return (
    <Page title={t.dailyOf(game.words().name)} up={wayToLearn(game)}>
      <LearnerButton />
      <section class={classes(flow.card, css.solvedToday)}>
        <p class={css.streak}>
          <Icon name="flame" />
          {t.streak(days)}
        </p>
        <p>{`${t.comeBack} ${t.longest(longest)}`}</p>
        <ShareResult {...props} />
        <div class={buttons.actions}>
          <Button onClick={onAgain}>{t.playAgain}</Button>
          <LinkButton primary to={nextPuzzle(game, course) ?? `/puzzles/${game.name}`}>
            {t.another}
          </LinkButton>
        </div>
      </section>
    </Page>
  );
}

/** A puzzle that is begun before midnight stays for an hour more, and counts for its own day. */
export function Daily({ game }: { game: GameUi }) {
  const t = words();
  const course = useCourse(game);
  const [opened, setOpened] = useState(() => {
    readCalendar();
    return dayInPlay(game.name);
  });
  /** The day whose puzzle has been played on this screen. Another device may solve it too. */
  const [played, setPlayed] = useState<number>();
  const [sharing, setSharing] = useState(false);
  const isOver = played !== opened && streakOf(game.name, opened).isSolved;
  const day = opened < openDay.value || isOver ? today.value : opened;
  if (day !== opened) setOpened(day);
  useEffect(() => noteOpened(game.name, day), [game, day]);
  const { isSolved, days } = streakOf(game.name, day);
  const number = course?.dailies.at(day % course.dailies.length);
  if (!course || !number) return <Waiting up={wayToLearn(game)} />;
  if (isSolved && played !== day)
    return <Solved {...{ game, day, course }} onAgain={() => setPlayed(day)} />;

  function note(news: "solved" | "slip" | "shown") {
    setPlayed(day);
    if (news === "solved") noteSolved(game.name, day);
    else noteTry(game.name, day, news);
  }

  const date = new Date(dateOf(day)).toLocaleDateString(language.value, {
    ...{ month: "short", day: "numeric", timeZone: "UTC" },
  });
  const onward =
    today.value === day ? (
      <LinkButton to={nextPuzzle(game, course) ?? `/puzzles/${game.name}`}>
        {t.puzzles.more}
      </LinkButton>
    ) : (
      <Button onClick={() => setOpened(today.value)}>{t.puzzles.newDay}</Button>
    );
  return (
    <>
      <Solving
        key={day}
        {...{ game, number }}
        title={`${t.puzzles.daily} · ${date}`}
        up={wayToLearn(game)}
        praise={`${t.puzzles.solved} ${t.puzzles.streak(days)}`}
        mayAnalyse={isSolved}
        onNews={note}
        actions={(isDone) =>
          isDone && (
            <>
              {onward}
              <Button primary onClick={() => setSharing(true)}>
                {t.common.share}
              </Button>
            </>
          )
        }
      />
      {sharing && (
        <Dialog title={t.common.share} onClose={() => setSharing(false)}>
          <ShareResult {...{ game, day }} />
        </Dialog>
      )}
    </>
  );
}
