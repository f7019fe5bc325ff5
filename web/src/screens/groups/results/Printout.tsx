import { useState } from "preact/hooks";
import { useCapability } from "../../../backend";
import { classes } from "../../../classes";
import { language } from "../../../text/catalogue";
import { useAnswer } from "../../../ui/answer";
import { Button } from "../../../ui/Button";
import { Select } from "../../../ui/fields";
import * as flow from "../../../ui/flow.module.css";
import { Page } from "../../../ui/Page";
import * as prose from "../../../ui/prose.module.css";
import { EventStatus, Ranking, Rules } from "../events/Event";
import { wayTo } from "../following/following";
import { gameName, type InGroup } from "../inGroup";
import { groupWords } from "../words";
import * as css from "./Printout.module.css";
import { gamesPlayed, SeasonTable } from "./Standings";

/** The ranking, for paper. */
export function Printout(group: InGroup) {
  const { view } = group;
  const t = groupWords();
  const groups = useCapability("groups");
  const events = useAnswer(() => groups.events(view.code)) ?? [];
  const [chosen, choose] = useState(0);
  const event = chosen ? events[chosen] : (view.event ?? view.last_event);
  const locale =
    navigator.languages.find((tag) => tag.startsWith(language.value)) ?? language.value;
  const played = gamesPlayed(view);
  return (
    <Page title={t.results.print} up={wayTo(view.code)}>
      {events.length > 1 && (
        <Select
          label={t.results.event}
          value={chosen}
          options={events.map(
            ({ number, game, options }, n) => [n, `${number}. ${gameName(game, options)}`] as const,
          )}
          onChange={choose}
        />
      )}
      <Button primary onClick={() => print()}>
        {t.results.printDo}
      </Button>
      <article class={classes(css.printout, flow.card)}>
        <header>
          <h2>
            <bdi>{view.name}</bdi>
          </h2>
          <p class={prose.aside}>{new Date().toLocaleDateString(locale, { dateStyle: "long" })}</p>
        </header>
        {event && (
          <section>
            <EventStatus {...group} event={event} />
            <Ranking {...group} event={event} />
            <Rules event={event} open />
          </section>
        )}
        {(played.length ? played : [undefined]).map((game) => (
          <section key={game}>
            <h2>{[game && gameName(game), t.season(view.season)].filter(Boolean).join(" · ")}</h2>
            <SeasonTable {...group} game={game} />
          </section>
        ))}
        {played.length > 0 && !view.ratings_hidden && <p class={prose.aside}>{t.ratingHelp}</p>}
      </article>
    </Page>
  );
}
