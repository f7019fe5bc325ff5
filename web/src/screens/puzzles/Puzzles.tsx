import { useState } from "preact/hooks";
import type { Course } from "../../backend/schema";
import { classes } from "../../classes";
import type { GameUi } from "../../games/game";
import { HARDEST, nextPuzzle, puzzleAddress, puzzleLevel, puzzlesOf } from "../../progress/puzzles";
import { Link } from "../../router";
import { words } from "../../text";
import { LinkButton } from "../../ui/Button";
import * as flow from "../../ui/flow.module.css";
import { NeedsServer } from "../../ui/NeedsServer";
import { Page } from "../../ui/Page";
import * as prose from "../../ui/prose.module.css";
import { Entry } from "../learn/Entry";
import * as entries from "../learn/Entry.module.css";
import { useCourse, wayToLearn } from "../learn/syllabus";
import * as css from "./Puzzles.module.css";
import { useHasPuzzles } from "./Today";

interface Props {
  game: GameUi;
  course: Course;
}

function Themes({ game, course }: Props) {
  const t = words().puzzles;
  return (
    <ul class={classes(flow.cards, css.themes)}>
      {Object.entries(game.words().puzzles.themes).map(([theme, [name, help]]) => {
        const { all, open } = puzzlesOf(game, course, theme);
        const to = nextPuzzle(game, course, theme) ?? puzzleAddress(game, all[0] ?? 1);
        return (
          <li key={theme}>
            <Link to={to} class={flow.card}>
              <h2>{name}</h2>
              <p>{help}</p>
              <small>{t.solvedOf(all.length - open.length, all.length)}</small>
              <progress value={all.length - open.length} max={all.length} aria-hidden="true" />
            </Link>
          </li>
        );
      })}
    </ul>
  );
}

/** Hundreds of links are drawn only when they are asked for. */
function ByNumber({ game, course }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class={flow.card} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{words().puzzles.byNumber}</summary>
      <ol class={classes(entries.entries, entries.tiles)}>
        {isOpen &&
          puzzlesOf(game, course).all.map((number) => (
            <Entry key={number} to={puzzleAddress(game, number)} text={String(number)} />
          ))}
      </ol>
    </details>
  );
}

function Overview({ game, course }: Props) {
  const t = words().puzzles;
  const [level, next] = [puzzleLevel(game, course), nextPuzzle(game, course)];
  const { all, open } = puzzlesOf(game, course);
  return (
    <>
      <section class={flow.card}>
        <h2>{`${t.level(Math.round(level))} · ${t.solvedOf(all.length - open.length, all.length)}`}</h2>
        <progress value={level} max={HARDEST} aria-hidden="true" />
        <p class={prose.aside}>{t.levelHelp(HARDEST)}</p>
        {next && (
          <LinkButton primary to={next}>
            {t.next}
          </LinkButton>
        )}
      </section>
      <Themes {...{ game, course }} />
      <ByNumber {...{ game, course }} />
    </>
  );
}

export function Puzzles({ game }: { game: GameUi }) {
  const course = useCourse(game);
  const hasPuzzles = useHasPuzzles(game);
  return (
    <Page title={words().puzzles.of(game.words().name)} up={wayToLearn(game)}>
      {hasPuzzles ? course && <Overview {...{ game, course }} /> : <NeedsServer to="puzzles" />}
    </Page>
  );
}
