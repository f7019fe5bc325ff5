import { useState } from "preact/hooks";
import { go, Link } from "../router";
import { type GameName, words } from "../text";
import { Button } from "../ui/Button";
import { Form } from "../ui/fields";
import { Icon, type IconName } from "../ui/Icon";
import { LanguageButton, useTitle } from "../ui/Page";
import { findCode, findSeatKey } from "./codes";
import { HowToButton } from "./HowTo";
import { Cover } from "./pictures";
import { Unfinished } from "./Unfinished";

function GameCard({ game }: { game: GameName }) {
  const t = words();
  return (
    <section class={`game-card ${game}`}>
      <Cover game={game} />
      <div>
        <h2>{t.games[game]}</h2>
        <small>{t.home.people[game]}</small>
        <p>{t.home.pitch[game]}</p>
        <div class="actions">
          <Link
            to={`/new/${game}`}
            class="button primary"
            label={`${t.home.play}: ${t.games[game]}`}
          >
            {t.home.play}
          </Link>
          <HowToButton game={game} />
        </div>
      </div>
    </section>
  );
}

function Join() {
  const t = words().home;
  const [wrong, setWrong] = useState(false);

  function join(typed: string) {
    const [code, key] = [findCode(typed), findSeatKey(typed)];
    setWrong(code === null);
    if (code) go(`/r/${code}${key ? `#seat=${key}` : ""}`);
  }

  return (
    <Form class="card" onSubmit={(read) => join(read("code"))}>
      <h2>{t.joinTitle}</h2>
      <div class="row">
        <input
          type="text"
          name="code"
          inputMode="numeric"
          autoComplete="off"
          aria-label={t.code}
          aria-invalid={wrong}
          placeholder={t.code}
        />
        <Button>{t.join}</Button>
      </div>
      {wrong && (
        <p class="refused" role="alert">
          {t.noCode}
        </p>
      )}
    </Form>
  );
}

function Door(props: { to: string; icon: IconName; title: string; pitch: string }) {
  return (
    <Link to={props.to} class="card">
      <Icon name={props.icon} />
      <h2>{props.title}</h2>
      <small>{props.pitch}</small>
    </Link>
  );
}

export function Home() {
  useTitle("");
  return (
    <main class="page home">
      <header class="masthead">
        <h1>
          hex<span>hall</span>
        </h1>
        <LanguageButton />
        <p>{words().home.tagline}</p>
      </header>
      <Unfinished />
      <div class="pair">
        <GameCard game="prism" />
        <GameCard game="hex" />
      </div>
      <Join />
      <nav class="doors">
        <Door to="/learn" icon="book" {...words().learn} />
        <Door
          to="/games"
          icon="graph"
          title={words().review.myGames}
          pitch={words().review.pitch}
        />
        <Door to="/lab" icon="shapes" {...words().lab} />
      </nav>
    </main>
  );
}
