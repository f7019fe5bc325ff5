import { useBackend } from "../../backend";
import type { Syllabus } from "../../backend/schema";
import { Link } from "../../router";
import { type GameName, words } from "../../text";
import { useAnswer } from "../../ui/answer";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { completed } from "./progress";

export function useSyllabus(): Syllabus | undefined {
  const backend = useBackend();
  return useAnswer(() => backend.syllabus());
}

function Entry({ to, text }: { to: string; text: string }) {
  const done = completed.value[to];
  return (
    <li class={done ? "done" : ""}>
      <Link to={to}>
        <span class="grow">{text}</span>
        {done && <Icon name="check" />}
        {done && <span class="spoken">{words().learn.completed}</span>}
      </Link>
    </li>
  );
}

export function Learn() {
  const t = words();
  const syllabus = useSyllabus();
  const puzzles = syllabus?.puzzles ?? [];
  const lessons = (game: GameName) => (
    <section class="card">
      <h2>{t.learn.lessonsOf(t.games[game])}</h2>
      <ol class="entries">
        {syllabus?.lessons[game]?.map((name) => (
          <Entry
            key={name}
            to={`/learn/${game}/${name}`}
            text={t.lessons[game][name]?.[0] ?? name}
          />
        ))}
      </ol>
    </section>
  );
  return (
    <Page title={t.learn.title}>
      <div class="columns">
        {lessons("prism")}
        {lessons("hex")}
        <section class="card">
          <h2>{t.learn.puzzles}</h2>
          {[...new Set(puzzles)].map((grade) => (
            <div key={grade}>
              <h3>{t.learn.grades[grade]}</h3>
              <ol class="entries tiles">
                {puzzles.map(
                  (own, index) =>
                    own === grade && (
                      <Entry key={index} to={`/puzzle/${index + 1}`} text={`${index + 1}`} />
                    ),
                )}
              </ol>
            </div>
          ))}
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
