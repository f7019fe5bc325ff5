import { useEffect } from "preact/hooks";
import type { Course } from "../../backend/schema";
import { classes } from "../../classes";
import { allGames, findGame } from "../../games";
import type { GameUi } from "../../games/game";
import { lessonTitle } from "../../games/lessons";
import { isSite } from "../../place";
import { dailyState } from "../../progress/daily";
import { nextPuzzle, puzzleLevel, puzzlesOf } from "../../progress/puzzles";
import { latestBoard, strengthOn } from "../../progress/rating";
import { readdress } from "../../router";
import { stored } from "../../stored";
import { words } from "../../text";
import { LinkButton } from "../../ui/Button";
import * as flow from "../../ui/flow.module.css";
import { Icon } from "../../ui/Icon";
import { useOwnEngines } from "../../ui/ownEngines";
import { Page } from "../../ui/Page";
import * as prose from "../../ui/prose.module.css";
import { ShortcutCard, Shortcuts } from "../../ui/Shortcut";
import { SoundButton } from "../../ui/SoundButton";
import { NewBoardButton } from "../analysis/NewBoard";
import { areSeveral } from "../learners/choice";
import { LearnerButton } from "../learners/LearnerButton";
import { Face } from "../rating/Face";
import { ratingWords } from "../rating/words";
import { GameChoice } from "../setup/options";
import { Chapters, Cover, isLearnt, nextLesson } from "./Chapters";
import * as css from "./Learn.module.css";
import { lessonAddress, lessonsOf, useCourse } from "./syllabus";

interface Props {
  game: GameUi;
  course: Course;
}

const lastGame = stored<string>("learn.game", "");

/** After the last lesson it leads to a puzzle, and failing that to a game against a bot. */
function Continue({ game, course }: Props) {
  const [t, own] = [words(), game.words()];
  const all = lessonsOf(course);
  const [lesson, done] = [
    nextLesson(game, course),
    all.filter((one) => isLearnt(game, one)).length,
  ];
  const chapter =
    course.chapters.find(({ lessons }) => lessons.includes(lesson ?? "")) ?? course.chapters.at(-1);
  const lacksPuzzles = useOwnEngines().cannotRun && game.learn.puzzlesNeedEngines;
  const puzzle = !lacksPuzzles && nextPuzzle(game, course);
  const afterwards = puzzle ? t.puzzles.next : ratingWords().title;
  return (
    <section class={classes(flow.card, css.carryOn)}>
      {chapter && <Cover {...{ game, chapter }} />}
      <div>
        <small>{lesson ? own.chapters[chapter?.name ?? ""] : t.learn.allLearnt}</small>
        <h2>{lesson ? lessonTitle(game, lesson) : afterwards}</h2>
        <small>{t.learn.lessonsDone(done, all.length)}</small>
        <progress value={done} max={all.length} aria-hidden="true" />
      </div>
      <LinkButton
        primary
        to={lesson ? lessonAddress(game, lesson) : puzzle || `/rating/${game.name}`}
      >
        {t.learn.continue}
      </LinkButton>
    </section>
  );
}

function Ways({ game, course }: Props) {
  const [{ puzzles, levels: names }, rating] = [words(), ratingWords()];
  const { isSolved, days, state } = dailyState(game.name);
  const { all, open } = puzzlesOf(game, course);
  const level = puzzles.level(Math.round(puzzleLevel(game, course)));
  const board = latestBoard(game);
  const { now, opponent } = strengthOn(game, board);
  const rated = now ? `${now} (${game.words().rating.board(board)})` : rating.none;
  return (
    <Shortcuts class={css.ways}>
      <ShortcutCard
        to={`/daily/${game.name}`}
        title={puzzles.daily}
        pitch={`${puzzles[state]} · ${puzzles.streak(days)}`}
      >
        <Icon name={isSolved ? "check" : "flame"} />
      </ShortcutCard>
      <ShortcutCard
        to={`/puzzles/${game.name}`}
        title={puzzles.title}
        pitch={`${level} · ${puzzles.solvedOf(all.length - open.length, all.length)}`}
      >
        <Icon name="hint" />
      </ShortcutCard>
      <ShortcutCard
        to={`/rating/${game.name}`}
        title={rating.title}
        pitch={`${rated} · ${rating.nextUp(names[opponent])}`}
      >
        <Face level={opponent} class={css.face} />
      </ShortcutCard>
    </Shortcuts>
  );
}

/** What belongs to no one game's path. */
function More() {
  const t = words().learners;
  return (
    <Shortcuts>
      {allGames
        .flatMap((game) => game.shortcuts())
        .map(({ icon, ...shortcut }) => (
          <ShortcutCard key={shortcut.to} {...shortcut}>
            <Icon name={icon} />
          </ShortcutCard>
        ))}
      <ShortcutCard to="/learners" title={areSeveral() ? t.manage : t.another} pitch={t.pitch}>
        <Icon name="child" />
      </ShortcutCard>
    </Shortcuts>
  );
}

/** One game's path. With none named, it is the one that was open last. */
export function Learn({ name }: { name: string }) {
  const t = words();
  const game = findGame(name) ?? findGame(lastGame.value) ?? (allGames[0] as GameUi);
  const course = useCourse(game);
  useEffect(() => {
    lastGame.value = game.name;
  }, [game]);
  return (
    <Page title={t.learn.title} tools={<SoundButton />}>
      <LearnerButton />
      <GameChoice
        unlabelled
        label={t.learn.game}
        value={game}
        onChange={(chosen) => readdress(`/learn/${chosen.name}`)}
      />
      {course && (
        <div key={game.name} class={flow.stack}>
          <Continue {...{ game, course }} />
          <Ways {...{ game, course }} />
          <Chapters {...{ game, course }} />
        </div>
      )}
      <More />
      <div class={flow.columns}>
        <section class={flow.card}>
          <h2>{t.analysis.practice}</h2>
          <p class={prose.aside}>{t.analysis.pitch}</p>
          <NewBoardButton />
        </section>
        <section class={flow.card}>
          <h2>{t.learn.questions}</h2>
          {[...t.learn.answers, ...(isSite ? [] : [t.learn.friendsAnswer])].map(
            ([question, answer]) => (
              <div key={question}>
                <h3>{question}</h3>
                <p>{answer}</p>
              </div>
            ),
          )}
        </section>
      </div>
    </Page>
  );
}
