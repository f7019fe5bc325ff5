import { learner } from "../../backend/learners";
import { classes } from "../../classes";
import { allGames } from "../../games";
import type { GameUi } from "../../games/game";
import { dailyState } from "../../progress/daily";
import { words } from "../../text";
import { LinkButton } from "../../ui/Button";
import * as buttons from "../../ui/Button.module.css";
import * as flow from "../../ui/flow.module.css";
import { Icon } from "../../ui/Icon";
import { areSeveral, learnerName } from "../learners/choice";
import * as streaks from "./streak.module.css";
import * as css from "./Today.module.css";

function Daily({ game }: { game: GameUi }) {
  const [t, { name }] = [words().puzzles, game.words()];
  const { isSolved, days, state } = dailyState(game.name);
  const label = `${t.dailyOf(name)}: ${t[state]}, ${t.streak(days)}`;
  return (
    <LinkButton to={`/daily/${game.name}`} label={label}>
      {isSolved && <Icon name="check" />}
      {name}
      {days > 0 && (
        <span class={streaks.streak}>
          <Icon name="flame" />
          {days}
        </span>
      )}
    </LinkButton>
  );
}

/** Each game's daily puzzle, for the home page. */
export function Today() {
  return (
    <section class={classes(flow.card, css.today)}>
      <h2>
        {words().puzzles.daily}
        {areSeveral() && (
          <>
            {" "}
            · <bdi>{learnerName(learner.value)}</bdi>
          </>
        )}
      </h2>
      <div class={buttons.actions}>
        {allGames.map((game) => (
          <Daily key={game.name} game={game} />
        ))}
      </div>
    </section>
  );
}
