import { classes } from "../classes";
import { allGames } from "../games";
import type { GameUi, Shortcut } from "../games/game";
import { isSite } from "../place";
import { go } from "../router";
import { words } from "../text";
import { LinkButton } from "../ui/Button";
import * as buttons from "../ui/Button.module.css";
import * as flow from "../ui/flow.module.css";
import { Icon } from "../ui/Icon";
import { LanguageButton } from "../ui/LanguageButton";
import { PRODUCT, useTitle } from "../ui/Page";
import * as pages from "../ui/Page.module.css";
import { ShortcutCard, Shortcuts } from "../ui/Shortcut";
import { SoundButton } from "../ui/SoundButton";
import { BackupCard, OfferToMove } from "./Backup";
import * as css from "./Home.module.css";
import { HowToButton } from "./HowTo";
import { Join } from "./Join";
import { Keep } from "./Keep";
import { areSeveral } from "./learners/choice";
import { LearnerButton } from "./learners/LearnerButton";
import { MyRooms } from "./MyRooms";
import { Today } from "./puzzles/Today";
import { StorageLost } from "./StorageLost";

function GameCard({ game }: { game: GameUi }) {
  const [t, { name, people, pitch }] = [words(), game.words()];
  return (
    <section class={classes(css.gameCard, game.skin.theme, game.skin.card)}>
      <game.Cover />
      <div>
        <h2>{name}</h2>
        <small>{people}</small>
        <p>{pitch}</p>
        <div class={buttons.actions}>
          <LinkButton primary to={`/new/${game.name}`} label={`${t.home.play}: ${name}`}>
            {t.home.play}
          </LinkButton>
          <HowToButton game={game} />
        </div>
      </div>
    </section>
  );
}

function shortcuts(): Shortcut[] {
  const { review, groups, devices } = words();
  const needServer: Shortcut[] = [
    { to: "/groups", icon: "trophy", title: groups.title, pitch: groups.pitch },
    { to: "/device", icon: "friends", title: devices.title, pitch: devices.pitch },
  ];
  return [
    { to: "/games", icon: "graph", title: review.myGames, pitch: review.pitch },
    ...(isSite ? [] : needServer),
  ];
}

export function Home() {
  useTitle("");
  return (
    <main class={pages.page}>
      <header class={css.masthead}>
        <h1>
          {PRODUCT.slice(0, 3)}
          <span>{PRODUCT.slice(3)}</span>
        </h1>
        <SoundButton />
        <LanguageButton />
        <p>
          {words().home.tagline} <span>{(isSite ? words().site : words().home).ways}</span>
        </p>
      </header>
      <div class={classes(flow.row, css.learning)}>
        <LinkButton to="/learn">
          <Icon name="book" />
          {words().learn.title}
          {!areSeveral() && <small>{words().learn.pitch}</small>}
        </LinkButton>
        <LearnerButton />
      </div>
      <StorageLost />
      <OfferToMove />
      <MyRooms />
      <div class={css.pair}>
        {allGames.map((game) => (
          <GameCard key={game.name} game={game} />
        ))}
      </div>
      {!isSite && <Join onFound={go} />}
      <Today />
      <Shortcuts>
        {shortcuts().map(({ icon, ...shortcut }) => (
          <ShortcutCard key={shortcut.to} {...shortcut}>
            <Icon name={icon} />
          </ShortcutCard>
        ))}
      </Shortcuts>
      {isSite && <BackupCard />}
      <Keep />
      <footer class={classes(buttons.actions, css.footer)}>
        <LinkButton quiet to="/erase">
          {words().erase.title}
        </LinkButton>
      </footer>
    </main>
  );
}
