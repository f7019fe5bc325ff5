import { useState } from "preact/hooks";
import { useBackend } from "../backend";
import { Tokens } from "../board/Token";
import { Link } from "../router";
import { type GameName, words } from "../text";
import { nameAmong } from "../text/names";
import { useAnswer } from "../ui/answer";
import { IconButton } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { attempt } from "../ui/toast";

export function ago(seconds: number): string {
  const format = new Intl.RelativeTimeFormat(words().tag, { numeric: "auto" });
  if (seconds < 60) return format.format(0, "second");
  if (seconds < 3600) return format.format(-Math.floor(seconds / 60), "minute");
  if (seconds < 86400) return format.format(-Math.floor(seconds / 3600), "hour");
  return format.format(-Math.floor(seconds / 86400), "day");
}

export function Unfinished() {
  const t = words();
  const backend = useBackend();
  const [dismissed, setDismissed] = useState(0);
  const [asked, setAsked] = useState<string | null>(null);
  const rooms = useAnswer(() => backend.unfinishedRooms(), dismissed);
  if (!rooms?.length) return null;

  async function dismiss(code: string) {
    await attempt(backend.send(code, { type: "dismiss" }));
    setDismissed((count) => count + 1);
  }

  return (
    <section class="card">
      <h2>{t.home.unfinished}</h2>
      <ul class="list links games">
        {rooms.map(({ code, game, online, phase, seats, ply, my_turn, idle_seconds }) => (
          <li key={code}>
            <Link to={`/r/${code}`}>
              <Tokens game={game} colours={[1]} />
              <span class="grow">
                <strong>{t.games[game as GameName]}</strong>
                {my_turn && online && <em class="badge">{t.home.yourTurn}</em>}
                <small>
                  {phase === "lobby" ? t.home.inLobby : t.home.moves(ply)} · {ago(idle_seconds)} ·{" "}
                  {seats.map((seat) => nameAmong(seat, seats, online)).join(", ")}
                </small>
              </span>
            </Link>
            <IconButton icon="close" label={t.home.dismiss} onClick={() => setAsked(code)} />
          </li>
        ))}
      </ul>
      {asked && (
        <Confirm
          title={t.home.dismiss}
          action={t.home.dismissDo}
          onConfirm={() => dismiss(asked)}
          onClose={() => setAsked(null)}
        >
          {t.home.dismissAsk}
        </Confirm>
      )}
    </section>
  );
}
