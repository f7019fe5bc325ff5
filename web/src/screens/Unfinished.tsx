import { useState } from "preact/hooks";
import { useBackend } from "../backend";
import { words } from "../text";
import { nameAmong } from "../text/names";
import { useAnswer } from "../ui/answer";
import { IconButton } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { attempt } from "../ui/toast";
import { GameRow } from "./GameRow";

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
            <GameRow
              to={`/r/${code}`}
              game={game}
              colour={1}
              progress={phase === "lobby" ? t.home.inLobby : t.home.moves(ply)}
              ageSeconds={idle_seconds}
              players={seats.map((seat) => nameAmong(seat, seats, online))}
            >
              {my_turn && online && <em class="badge">{t.home.yourTurn}</em>}
            </GameRow>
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
