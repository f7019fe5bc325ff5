import { useState } from "preact/hooks";
import { allGames, findGame } from "../../../games";
import type { GameUi } from "../../../games/game";
import { recall, remember } from "../../../storage";
import { BoardChoice } from "../../setup/BoardChoice";
import { GameChoice, type Settings } from "../../setup/options";
import { recallSettings } from "../../setup/remembered";

/** The game and its settings, as this browser last chose them for a single game or an event. */
export function useTerms(use: "game" | "event") {
  const key = `group.${use}`;
  const [kept, setKept] = useState(() =>
    recall<{ game?: string; settings?: Record<string, Partial<Settings>> }>(key, {}),
  );
  const game = (findGame(kept.game ?? "") ?? allGames[0]) as GameUi;
  const settings = recallSettings(game, kept.settings?.[game.name]);

  function keep(next: typeof kept) {
    setKept(next);
    remember(key, next);
  }

  function onChange(change: Partial<Settings>) {
    const changed = { ...settings, ...change, options: { ...settings.options, ...change.options } };
    keep({ ...kept, settings: { ...kept.settings, [game.name]: changed } });
  }

  const fieldsFor = (people: number) => (
    <>
      <GameChoice value={game} onChange={({ name }) => keep({ ...kept, game: name })} />
      <BoardChoice {...{ game, settings, onChange }} table={{ seats: people, people }} />
    </>
  );
  return { game, settings, onChange, fieldsFor };
}
