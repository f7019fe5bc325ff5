import { useState } from "preact/hooks";
import type { Course } from "../../backend/schema";
import { classes } from "../../classes";
import type { GameUi } from "../../games/game";
import {
  HARDEST,
  nextPuzzle,
  type PuzzleKind,
  puzzleAddress,
  puzzleLevel,
  puzzlesOf,
} from "../../progress/puzzles";
import { Link } from "../../router";
import { words } from "../../text";
import { LinkButton } from "../../ui/Button";
import * as flow from "../../ui/flow.module.css";
import { EnginesTrouble } from "../../ui/ownEngines";
import { Page } from "../../ui/Page";
import * as prose from "../../ui/prose.module.css";
import { Entry } from "../learn/Entry";
import * as entries from "../learn/Entry.module.css";
import { useCourse, wayToLearn } from "../learn/syllabus";
import { LearnerButton } from "../learners/LearnerButton";
import * as css from "./Puzzles.module.css";

interface Props {
  game: GameUi;
  course: Course;
}

/** A card that opens the next puzzle of a kind. */
function KindCard(props: Props & { kind: PuzzleKind; name: string; help?: string }) {
  const { game, course, kind, name, help } = props;
  const { all, open } = puzzlesOf(game, course, kind);
  const to = nextPuzzle(game, course, kind) ?? puzzleAddress(game, all[0] ?? 1);
  return (
    <li>
      <Link to={to} class={flow.card}>
        <h2>{name}</h2>
        {help && <p>{help}</p>}
        <small>{words().puzzles.solvedOf(all.length - open.length, all.length)}</small>
        <progress value={all.length - open.length} max={all.length} aria-hidden="true" />
      </Link>
    </li>
  );
}

function Sizes(props: Props) {
  const sizes = [...new Set(props.course.sizes)].sort((a, b) => a - b);
  if (!sizes.length) return null;
  return (
    <ul class={classes(flow.cards, css.kinds, css.sizes)}>
      {sizes.map((size) => (
        <KindCard key={size} {...props} kind={size} name={`${size} × ${size}`} />
      ))}
    </ul>
  );
}

function Themes(props: Props) {
  return (
    <ul class={classes(flow.cards, css.kinds)}>
      {Object.entries(props.game.words().puzzles.themes).map(([kind, [name, help]]) => (
        <KindCard key={kind} {...props} {...{ kind, name, help }} />
      ))}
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
      <Sizes {...{ game, course }} />
      <Themes {...{ game, course }} />
      <ByNumber {...{ game, course }} />
    </>
  );
}

export function Puzzles({ game }: { game: GameUi }) {
  const course = useCourse(game);
  return (
    <Page title={words().puzzles.of(game.words().name)} up={wayToLearn(game)}>
      <LearnerButton />
      {game.learn.puzzlesNeedEngines && <EnginesTrouble />}
      {course && <Overview {...{ game, course }} />}
    </Page>
  );
}
