import { useState } from "preact/hooks";
import type { EventView } from "../../../backend/schema";
import { words } from "../../../text";
import { Button } from "../../../ui/Button";
import * as buttons from "../../../ui/Button.module.css";
import { Confirm } from "../../../ui/Dialog";
import * as prose from "../../../ui/prose.module.css";
import { Unasked } from "../../../ui/taps";
import { gameName, type InGroup, tell } from "../inGroup";
import { Ledger } from "../results/Ledger";
import { groupWords } from "../words";
import { Attendance } from "./Attendance";
import * as css from "./Event.module.css";

type OfEvent = InGroup & { event: EventView };

const stillOpen = ({ tables }: EventView) => tables.filter(({ open }) => open).length;

export function EventStatus({ view, event }: OfEvent) {
  const t = groupWords().event;
  const { game, round, rounds, tables } = event;
  const isOver = view.event?.number !== event.number || (round === rounds && !stillOpen(event));
  return (
    <div role="status">
      <h2>
        {gameName(game, event.options)} · {isOver ? t.final : t.round(round, rounds)}
      </h2>
      {!isOver && (
        <p class={prose.aside}>
          {view.paused
            ? words().table.paused
            : t.tablesDone(tables.length - stillOpen(event), tables.length)}
        </p>
      )}
    </div>
  );
}

/** The organiser's buttons while games are going on. */
export function EventControls(group: InGroup) {
  const { event, paused, games } = group.view;
  const t = groupWords().event;
  const [asking, setAsking] = useState(false);
  const isPlaying = event ? stillOpen(event) > 0 : games.length > 0;
  const isLast = event?.round === event?.rounds;
  const end = () => tell(group, { type: "end_event" });
  return (
    <>
      {/* These buttons replace each other, perhaps just as one is being tapped. */}
      <Unasked key={isPlaying} class={buttons.actions}>
        {(isPlaying || paused) && (
          <Button
            primary={paused}
            onClick={() => tell(group, { type: paused ? "resume" : "pause" })}
          >
            {paused ? t.resume : t.pause}
          </Button>
        )}
        {event && !isPlaying && !isLast && (
          <Button primary onClick={() => tell(group, { type: "next_round" })}>
            {t.next}
          </Button>
        )}
        {event && (
          <Button
            primary={isLast && !isPlaying}
            onClick={() => (isLast && !isPlaying ? end() : setAsking(true))}
          >
            {t.end}
          </Button>
        )}
      </Unasked>
      {event && !isPlaying && !isLast && <Attendance {...group} />}
      {asking && (
        <Confirm title={t.end} action={t.end} onConfirm={end} onClose={() => setAsking(false)}>
          {t.endAsk}
        </Confirm>
      )}
    </>
  );
}

export function Ranking({ event, ...props }: OfEvent & { onPick?(member: number): void }) {
  const t = groupWords().event;
  const hasResults = event.ranking.some(({ points }) => points);
  return (
    <Ledger
      {...props}
      label={t.ranking}
      headings={[t.points, ...t.tieBreaks]}
      lines={event.ranking.map(({ member, rank, points, buchholz, sonneborn_berger }) => ({
        member,
        rank: hasResults ? rank : undefined,
        figures: [points, buchholz, sonneborn_berger],
      }))}
    />
  );
}

export function Rules({ event, open }: { event: EventView; open?: boolean }) {
  const t = groupWords().event;
  const pairing = event.size > 2 ? t.mixed : event.all_play_all ? t.allPlayAll : t.swiss;
  return (
    <details class={css.rules} open={open}>
      <summary>{t.rules}</summary>
      {[
        pairing,
        event.size > 2 ? t.tablePoints : t.pairPoints,
        t.ties,
        t.sharing,
        t.oddOne,
        t.forfeits,
      ].map((line) => (
        <p key={line} class={prose.aside}>
          {line}
        </p>
      ))}
    </details>
  );
}
