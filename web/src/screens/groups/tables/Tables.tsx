import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GroupView, TableView } from "../../../backend/schema";
import { classes } from "../../../classes";
import { findGame } from "../../../games";
import { Tokens } from "../../../games/Tokens";
import { Link } from "../../../router";
import { words } from "../../../text";
import { Button, IconButton, LinkButton } from "../../../ui/Button";
import * as buttons from "../../../ui/Button.module.css";
import { Confirm, Dialog } from "../../../ui/Dialog";
import { Switch } from "../../../ui/fields";
import * as flow from "../../../ui/flow.module.css";
import { Icon } from "../../../ui/Icon";
import * as lists from "../../../ui/lists.module.css";
import * as prose from "../../../ui/prose.module.css";
import { ago } from "../../GameRow";
import { SmallFace } from "../../rating/Face";
import { BOT_LEVEL, type Closing, gameName, type InGroup, nameOf, tell } from "../inGroup";
import { groupWords } from "../words";
import * as css from "./Tables.module.css";

const SHOWN_AT_FIRST = 6;

export function statusOf({ open, ranks, ruled, rated, ...table }: TableView): string {
  const t = groupWords().table;
  if (open) return t.playing;
  if (!ranks.length) return t.ended;
  if (table.void) return t.void;
  return ruled ? t.ruled : rated ? t.finished : t.unrated;
}

/** Who sits at a table, with the winners marked, and while it is open those who are away. */
export function Seats(props: {
  view: GroupView;
  table: TableView;
  colours?: (seat: number) => number[];
  turn?: number | null;
  class?: string;
}) {
  const { view, table, colours, turn } = props;
  const [t, game] = [words(), findGame(table.game)];
  return (
    <span class={classes(css.seated, props.class)}>
      {table.members.map((id, index) => {
        const isAway = table.open && view.members.some((one) => one.id === id && one.away);
        const hasWon = table.ranks[index] === 1;
        return (
          <span key={index} class={hasWon ? css.won : turn === index + 1 ? css.toMove : undefined}>
            {game && colours && <Tokens game={game} colours={colours(index + 1)} />}
            <bdi>
              <SmallFace level={id === null ? BOT_LEVEL : null} />
              {nameOf(view, id)}
            </bdi>
            {hasWon && <Icon name="trophy" />}
            {hasWon && <span class={prose.spoken}>{groupWords().table.won}</span>}
            {isAway && <em class={css.away}>{t.lobby.away}</em>}
          </span>
        );
      })}
    </span>
  );
}

type OfTable = InGroup & { table: TableView };

/** Lets an organiser end a table, give it a result or void it. */
export function TableDialog({
  table,
  children,
  onClose,
  ...group
}: OfTable & Closing & { children?: ComponentChildren }) {
  const { view } = group;
  const t = groupWords().table;
  const [winners, setWinners] = useState<number[] | null>(null);
  const names = table.members.map((id) => nameOf(view, id));
  if (winners) {
    const title = winners[0] ? t.giveWin(names[winners[0] - 1] ?? "") : t.end;
    const end = () => tell(group, { type: "end_table", table: table.id, winners });
    return (
      <Confirm title={title} action={t.endDo} onConfirm={end} onClose={onClose}>
        {winners[0] ? t.giveWinAsk : t.endAsk}
      </Confirm>
    );
  }
  return (
    <Dialog
      class={children ? css.enlarged : undefined}
      title={`${gameName(table.game, table.options)} · ${statusOf(table)}`}
      onClose={onClose}
    >
      {children ?? <Seats view={view} table={table} />}
      {table.game_id && (
        <LinkButton primary to={`/g/${table.game_id}`}>
          {words().review.title}
        </LinkButton>
      )}
      {table.ranks.length ? (
        <Switch
          label={t.counts}
          help={t.countsHelp}
          value={!table.void}
          onChange={(counts) => tell(group, { type: "void", table: table.id, void: !counts })}
        />
      ) : (
        <div class={buttons.actions}>
          {names.map((name, index) => (
            <Button key={index} onClick={() => setWinners([index + 1])}>
              {t.giveWin(name)}
            </Button>
          ))}
          {table.open && <Button onClick={() => setWinners([])}>{t.end}</Button>}
        </div>
      )}
    </Dialog>
  );
}

function Row({ view, table }: { view: GroupView; table: TableView }) {
  const { game, game_id, room, ended_at } = table;
  const age = ended_at && ago(Math.max(0, Date.now() / 1000 - ended_at));
  const text = (
    <span class={classes(flow.grow, table.void && css.void)}>
      <Seats view={view} table={table} class={css.inRow} />
      <small>
        {[gameName(game, table.options), statusOf(table), age].filter(Boolean).join(" · ")}
      </small>
    </span>
  );
  const to = game_id ? `/g/${game_id}` : room === view.call.room && `/r/${room}`;
  return to ? <Link to={to}>{text}</Link> : text;
}

/** A row for each table. A finished one links to its review. */
export function TableRows({ tables, ...group }: InGroup & { tables: TableView[] }) {
  const { view } = group;
  const t = words();
  const [[picked, pick], [all, setAll]] = [useState(0), useState(false)];
  const table = tables.find(({ id }) => id === picked);
  // The tables that are still playing are those that may need help.
  const sorted = [...tables].sort((a, b) => Number(b.open) - Number(a.open));
  const shown = all ? sorted : sorted.slice(0, SHOWN_AT_FIRST);
  return (
    <>
      <ul class={classes(lists.list, lists.links)}>
        {shown.map((one) => (
          <li key={one.id}>
            <Row view={view} table={one} />
            {view.is_organiser && (
              <IconButton
                icon="pen"
                label={groupWords().table.manage(one.members.map((id) => nameOf(view, id)))}
                onClick={() => pick(one.id)}
              />
            )}
          </li>
        ))}
      </ul>
      {shown.length < tables.length && (
        <Button onClick={() => setAll(true)}>{t.review.more}</Button>
      )}
      {table && <TableDialog {...group} table={table} onClose={() => pick(0)} />}
    </>
  );
}

export function TableList({ title, ...props }: InGroup & { title: string; tables: TableView[] }) {
  if (!props.tables.length) return null;
  return (
    <section class={flow.card}>
      <h2>{title}</h2>
      <TableRows {...props} />
    </section>
  );
}
