import { marks } from "../../backend/marks";
import type { ChapterView, Course } from "../../backend/schema";
import { cellOf } from "../../board/cells";
import { LayoutContext } from "../../board/layoutContext";
import { Picture } from "../../board/Picture";
import { classes } from "../../classes";
import type { GameUi } from "../../games/game";
import { lessonTitle } from "../../games/lessons";
import { words } from "../../text";
import * as flow from "../../ui/flow.module.css";
import { Icon } from "../../ui/Icon";
import * as css from "./Chapters.module.css";
import { Drawn } from "./Drawn";
import { Entry } from "./Entry";
import * as entries from "./Entry.module.css";
import { lessonAddress } from "./syllabus";

export function isLearnt(game: GameUi, lesson: string): boolean {
  return marks.value.includes(lessonAddress(game, lesson));
}

/** The first lesson that is not done, after the one that was done last, or else from the start. */
export function nextLesson(game: GameUi, { chapters }: Course): string | undefined {
  const all = chapters.flatMap(({ lessons }) => lessons);
  const places = all.map((name) => marks.value.indexOf(lessonAddress(game, name)));
  const latest = Math.max(...places) < 0 ? 0 : places.indexOf(Math.max(...places));
  return [...all.slice(latest), ...all].find((name) => !isLearnt(game, name));
}

export function Cover({ game, chapter }: { game: GameUi; chapter: ChapterView }) {
  const { board, drawing } = chapter;
  const { layout } = game.useLook(board, "lesson");
  const focus = drawing.focus?.map(cellOf) ?? [];
  return (
    <span class={classes(css.cover, game.skin.theme)}>
      <Picture box={focus.length ? layout.box(focus, 1.6) : game.bounds(board, layout)}>
        <LayoutContext.Provider value={layout}>
          <game.Board board={board} />
          <Drawn {...{ game, drawing }} />
        </LayoutContext.Provider>
      </Picture>
    </span>
  );
}

export function Chapters({ game, course }: { game: GameUi; course: Course }) {
  const [t, own] = [words().learn, game.words()];
  return (
    <ol class={classes(flow.cards, css.chapters)}>
      {course.chapters.map((chapter, index) => {
        const { name, lessons } = chapter;
        const reading = game.learn.readings?.()[name];
        const done = lessons.filter((lesson) => isLearnt(game, lesson)).length;
        return (
          <li key={name} class={flow.card}>
            <details>
              <summary>
                <Cover {...{ game, chapter }} />
                <span class={classes(flow.grow, css.about)}>
                  <strong>{`${index + 1}. ${own.chapters[name] ?? name}`}</strong>
                  <small>{t.lessonsDone(done, lessons.length)}</small>
                  <progress value={done} max={lessons.length} aria-hidden="true" />
                </span>
                <span class={done === lessons.length ? css.whole : css.opener}>
                  <Icon name={done === lessons.length ? "check" : "forward"} />
                </span>
              </summary>
              <ol class={entries.entries}>
                {lessons.map((lesson) => (
                  <Entry
                    key={lesson}
                    to={lessonAddress(game, lesson)}
                    text={lessonTitle(game, lesson)}
                  />
                ))}
                {reading && <Entry to={reading[0]} text={reading[1]} />}
              </ol>
            </details>
          </li>
        );
      })}
    </ol>
  );
}
