import { useState } from "preact/hooks";
import { allGames } from "../../../games";
import { lessonTitle } from "../../../games/lessons";
import { HARDEST, puzzleAddress } from "../../../progress/puzzles";
import { words } from "../../../text";
import { Button, LinkButton } from "../../../ui/Button";
import * as buttons from "../../../ui/Button.module.css";
import { Dialog } from "../../../ui/Dialog";
import * as flow from "../../../ui/flow.module.css";
import * as prose from "../../../ui/prose.module.css";
import { lessonAddress, lessonsOf, useSyllabus } from "../../learn/syllabus";
import { type Closing, type InGroup, nameOf, playsInEvents, tell } from "../inGroup";
import { groupWords } from "../words";
import * as css from "./Task.module.css";

/** The lessons, puzzles and other screens that can be set as a task, under headings. */
function useTasks(): [heading: string, tasks: [address: string, title: string][]][] {
  const [syllabus, t] = [useSyllabus(), words()];
  const shortcuts = allGames.flatMap((game) => game.shortcuts());
  return [
    ...allGames.map((game): [string, [string, string][]] => [
      t.learn.lessonsOf(game.words().name),
      lessonsOf(syllabus?.courses[game.name]).map((name) => [
        lessonAddress(game, name),
        lessonTitle(game, name),
      ]),
    ]),
    ...allGames.map((game): [string, [string, string][]] => [
      t.puzzles.of(game.words().name),
      (syllabus?.courses[game.name]?.difficulties ?? []).map((difficulty, index) => [
        puzzleAddress(game, index + 1),
        `${t.puzzles.puzzle(index + 1)} · ${game.words().name} · ${t.puzzles.difficulty(difficulty, HARDEST)}`,
      ]),
    ]),
    [groupWords().task.others, shortcuts.map(({ to, title }) => [to, title])],
  ];
}

export function TaskPicker({ onClose, ...group }: InGroup & Closing) {
  const t = groupWords().task;
  const tasks = useTasks();
  const [chosen, choose] = useState<string>();
  const address = chosen ?? tasks[0]?.[1][0]?.[0];

  async function send() {
    if (address && (await tell(group, { type: "assign", address }))) onClose();
  }

  return (
    <Dialog title={t.title} onClose={onClose}>
      <select
        class={css.wide}
        aria-label={t.where}
        value={address}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {tasks.map(([heading, some]) => (
          <optgroup key={heading} label={heading}>
            {some.map(([to, title]) => (
              <option key={to} value={to}>
                {title}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <p class={prose.aside}>{t.help}</p>
      <Button primary disabled={!address} onClick={send}>
        {t.send}
      </Button>
    </Dialog>
  );
}

function Progress({
  address,
  finished,
  ...group
}: InGroup & { address: string; finished: number[] }) {
  const { view } = group;
  const t = groupWords().task;
  const titles = new Map(useTasks().flatMap(([, tasks]) => tasks));
  const sent = view.members.filter(
    (one) => finished.includes(one.id) || (playsInEvents(one) && !one.organiser),
  );
  const names = (isDone: boolean) =>
    sent.flatMap(({ id }) => (finished.includes(id) === isDone ? nameOf(view, id) : []));
  const [done, left] = [names(true), names(false)];
  const hasFinished = view.mine.some((id) => finished.includes(id));
  return (
    <section class={flow.card}>
      <div role="status">
        <h2>{titles.get(address)}</h2>
        <p class={prose.aside}>{hasFinished ? t.youFinished : t.count(done.length, sent.length)}</p>
      </div>
      {view.is_organiser && done.length > 0 && <p class={css.done}>{t.done(done)}</p>}
      {view.is_organiser && left.length > 0 && <p class={prose.aside}>{t.notYet(left)}</p>}
      <div class={buttons.actions}>
        <LinkButton primary={!(view.is_organiser || hasFinished)} to={address}>
          {t.open}
        </LinkButton>
        {view.is_organiser && (
          <Button onClick={() => tell(group, { type: "assign", address: null })}>
            {t.callBack}
          </Button>
        )}
      </div>
    </section>
  );
}

/** Where everyone has been sent, if anywhere, and who has finished. */
export function TaskProgress(group: InGroup) {
  const { task } = group.view;
  return task && <Progress {...group} address={task.address} finished={task.finished} />;
}
