import { useRef, useState } from "preact/hooks";
import type { Occupant } from "../../backend";
import { useBackend } from "../../backend";
import { classes } from "../../classes";
import type { GameUi } from "../../games/game";
import { Hues, hueOf } from "../../games/Hues";
import { range } from "../../lists";
import { words } from "../../text";
import { namesOf } from "../../text/names";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { Choice, NameInput, Switch } from "../../ui/fields";
import * as flow from "../../ui/flow.module.css";
import { Icon } from "../../ui/Icon";
import { NeedsServer, useHasServer } from "../../ui/NeedsServer";
import { EnginesTrouble, useEnginesAhead, useOwnEngines } from "../../ui/ownEngines";
import { Foot, Page } from "../../ui/Page";
import * as prose from "../../ui/prose.module.css";
import { Scale } from "../../ui/Scale";
import { attempt } from "../../ui/toast";
import { HowToButton } from "../HowTo";
import { openRoom } from "../openRoom";
import { SmallFace } from "../rating/Face";
import { engineOf, isStrong, levelOf, useBots } from "../strongBots";
import { kindOf, type Time, timeKinds, timeOf, timeSummary } from "../time/kinds";
import { TimeField } from "../time/TimeField";
import { BoardCard, useEmptyBoard } from "./BoardCard";
import { BoardChoice } from "./BoardChoice";
import { HueChoice, offersHues } from "./HueChoice";
import { chooseHue, huesByColour, recallHues } from "./hues";
import { LevelTrouble } from "./LevelTrouble";
import { HeadStart, MoreOptions } from "./MoreOptions";
import { botOptions, PlayerCount } from "./options";
import * as plans from "./plan";
import { occupantsOf, Seats } from "./Seats";
import * as css from "./Setup.module.css";

/** Puts Normal in place of each bot that cannot be run now. */
function withBotsAtHand(plan: plans.Plan, lacksStrong: boolean, engines?: string[]): plans.Plan {
  const isMissing = (one: Occupant) =>
    engineOf(one)
      ? engines?.includes(engineOf(one)) === false
      : lacksStrong && isStrong(levelOf(one));
  return { ...plan, seats: plan.seats.map((one) => (isMissing(one) ? "bot:normal" : one)) };
}

export function Setup({ game }: { game: GameUi }) {
  const t = words();
  const backend = useBackend();
  const { hasStrongBots, engines } = useBots(game.name);
  const [chosen, setChosen] = useState(() => plans.recallPlan(game));
  const hasServer = useHasServer();
  const { cannotRun, failure } = useOwnEngines();
  const plan = plans.inEffect(game, withBotsAtHand(chosen, cannotRun, engines));
  const { company, seats, children, options, handicaps } = plan;
  const wantsStrong =
    company !== "friends" && !children && chosen.seats.some((one) => isStrong(levelOf(one)));
  useEnginesAhead(wantsStrong && seats.some((one) => isStrong(levelOf(one))));
  const board = useEmptyBoard(
    game,
    { ...options, ...game.setup.optionsFor(seats.length) },
    handicaps,
  );
  /** Typing changes these in place, since a render could break up a Hangul syllable. */
  const [names, setNames] = useState(plans.recallNames);
  const myName = useRef(backend.myName());
  const timeCard = useRef<HTMLElement>(null);
  const [ownHues, setOwnHues] = useState(recallHues);
  const people = plans.peopleIn(plan);
  const colours = seats.map((_, n) => game.setup.coloursOf(n + 1, seats.length, options));
  const hasHues = offersHues(game) && company !== "friends";
  const wantedHues = seats.map((one, n) => (hasHues && one === "me" && ownHues[n]) || 0);
  const hues = wantedHues.some(Boolean) ? huesByColour(colours, wantedHues) : [];
  const mySeat = seats.indexOf("me") + 1;

  function change(part: Partial<plans.Plan>) {
    const changed = plans.withChange(chosen, part);
    setChosen(changed);
    plans.rememberPlan(game, changed);
  }

  function setCompany(wanted: plans.Company) {
    const { company, seats, handicaps } = plans.withCompany(chosen, wanted);
    change({ company, seats, handicaps });
  }

  function setHue(seat: number, hue: number) {
    chooseHue(seat, hue, hueOf(hues, colours[seat - 1]?.[0] ?? 1));
    setOwnHues(recallHues());
  }

  function noteName({ target }: Event) {
    if (!(target instanceof HTMLInputElement && target.type === "text")) return;
    const seat = Number(target.name.slice("name".length));
    if (seat) {
      names[seat - 1] = target.value;
      plans.rememberName(seat, target.value);
    } else myName.current = target.value;
  }

  async function room() {
    if (company === "friends") await backend.setMyName(myName.current.trim());
    const bySeat = hues.length ? colours.map((own) => own.map((one) => hueOf(hues, one))) : [];
    return plans.roomFor(game, plan, names, bySeat);
  }

  function setTime(time: Time) {
    change(kindOf(time).isCorrespondence ? { ...time, company: "friends" } : time);
  }

  function playOverDays() {
    setTime(timeOf(timeKinds.find((kind) => kind.isCorrespondence)?.initial ?? null));
    requestAnimationFrame(() => {
      timeCard.current?.querySelector<HTMLElement>(":checked")?.focus({ preventScroll: true });
      timeCard.current?.scrollIntoView({ block: "center" });
    });
  }

  function seatBots(bot: Occupant) {
    change({ bot, seats: seats.map((was) => (was === "me" ? was : bot)) });
  }

  function resize(count: number) {
    const added = company === "here" ? "me" : chosen.bot;
    const kept = range(count).map((n) => chosen.seats[n] ?? added);
    // If the only person's seat was dropped, they take the first.
    change({ seats: kept.includes("me") ? kept : ["me", ...kept.slice(1)] });
  }

  const [bot = null, otherBot] = new Set(seats.filter((occupant) => occupant !== "me"));
  const seatList = (
    <Seats {...{ game, plan, names }} onChange={(seats) => change({ seats })} onHue={setHue} />
  );
  return (
    <Page title={game.words().name} tools={<HowToButton game={game} />}>
      <Hues {...{ game, hues }}>
        <Form
          class={css.setup}
          onInput={noteName}
          onFocusOut={() => setNames([...names])}
          onSubmit={() => attempt(openRoom(backend, room()))}
        >
          <Choice
            class={css.company}
            label={t.setup.who}
            value={company}
            options={plans.COMPANIES.map((one) => [one, t.setup.companies[one], one] as const)}
            onChange={setCompany}
          />
          <section class={classes(flow.card, css.forChildren)}>
            <Switch
              icon="child"
              label={t.setup.children}
              help={t.setup.childrenHelp}
              value={children}
              onChange={(children) => change({ children })}
            />
          </section>
          <BoardCard class={css.board} {...{ game, board }}>
            <BoardChoice
              game={game}
              settings={plan}
              table={{ seats: seats.length, people }}
              forChildren={children}
              onChange={change}
            />
            <PlayerCount game={game} value={seats.length} onChange={resize} />
          </BoardCard>
          <div class={flow.stack}>
            <section class={classes(flow.card, css.details)}>
              {company === "bots" && !children && (
                <Scale
                  label={t.setup.level}
                  value={otherBot ? null : bot}
                  steps={botOptions(hasStrongBots, seats, (level) => level)}
                  otherwise={(!otherBot && bot && engineOf(bot)) || t.setup.mixedLevels}
                  picture={(step) => <SmallFace level={levelOf(step)} />}
                  onChange={seatBots}
                />
              )}
              {company === "here" && seatList}
              {wantsStrong && failure && <LevelTrouble />}
              {cannotRun && company === "bots" && !children && !wantsStrong && <EnginesTrouble />}
              {hasHues && people === 1 && (
                <HueChoice
                  game={game}
                  colours={colours[mySeat - 1] ?? []}
                  onChange={(hue) => setHue(mySeat, hue)}
                />
              )}
              {company === "friends" && (
                <NeedsServer to="friends">
                  <NameInput name="name" label={t.setup.yourName} initial={myName.current} />
                  <p class={prose.aside}>{t.setup.onlineHelp}</p>
                </NeedsServer>
              )}
              {hasServer && !hasStrongBots && <p class={prose.aside}>{t.setup.noStrongBots}</p>}
            </section>
            {!children && (
              <section class={flow.card} ref={timeCard}>
                <TimeField
                  game={game}
                  value={plan}
                  online={company === "friends"}
                  onChange={setTime}
                />
              </section>
            )}
            <MoreOptions
              {...{ game, handicaps }}
              settings={plan}
              forChildren={children}
              againstBots={people < 2}
              player={company === "bots" ? names[mySeat - 1] : undefined}
              onChange={change}
            >
              {company === "bots" && seatList}
              {company !== "friends" && (
                <HeadStart
                  {...{ game, options, handicaps }}
                  names={namesOf(occupantsOf(seats, names), false)}
                  onChange={(seat, given) =>
                    change({ handicaps: handicaps.map((was, n) => (n + 1 === seat ? given : was)) })
                  }
                />
              )}
            </MoreOptions>
          </div>
          <Foot>
            {plan.clock && <p class={prose.aside}>{`${t.clocks.title}: ${timeSummary(plan)}`}</p>}
            {company === "friends" && hasServer && !children && !plan.clock && (
              <Button key="days" onClick={playOverDays}>
                <Icon name="calendar" />
                {t.clocks.days.offer}
              </Button>
            )}
            {company === "friends" && !hasServer ? (
              <Button key="instead" primary onClick={() => setCompany("here")}>
                {t.offline.playHere}
              </Button>
            ) : (
              <Button primary>{company === "friends" ? t.setup.makeRoom : t.setup.start}</Button>
            )}
          </Foot>
        </Form>
      </Hues>
    </Page>
  );
}
