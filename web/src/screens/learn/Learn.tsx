import { allGames } from "../../games";
import type { GameUi } from "../../games/game";
import { words } from "../../text";
import { Page } from "../../ui/Page";
import { SoundButton } from "../../ui/SoundButton";
import { NewBoardButton } from "../analysis/NewBoard";
import { Entry } from "./Entry";
import { useSyllabus } from "./syllabus";

export function Learn() {
  const t = words();
  const syllabus = useSyllabus();
  const lessons = (game: GameUi) => (
    <section key={game.name} class="card">
      <h2>{t.learn.lessonsOf(game.words().name)}</h2>
      <ol class="entries">
        {syllabus?.lessons[game.name]?.map((name) => (
          <Entry
            key={name}
            to={`/learn/${game.name}/${name}`}
            text={game.words().lessons[name]?.[0] ?? name}
          />
        ))}
      </ol>
    </section>
  );
  return (
    <Page title={t.learn.title} tools={<SoundButton />}>
      <div class="columns">
        {allGames.map(lessons)}
        {allGames.map(
          ({ name, learn }) =>
            learn.Exercises && <learn.Exercises key={name} syllabus={syllabus} />,
        )}
        <section class="card">
          <h2>{t.analysis.practice}</h2>
          <p class="aside">{t.analysis.pitch}</p>
          <NewBoardButton />
        </section>
        <section class="card">
          <h2>{t.learn.questions}</h2>
          {t.learn.answers.map(([question, answer]) => (
            <div key={question}>
              <h3>{question}</h3>
              <p>{answer}</p>
            </div>
          ))}
        </section>
      </div>
    </Page>
  );
}
