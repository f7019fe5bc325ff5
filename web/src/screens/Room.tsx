import { useEffect, useState } from "preact/hooks";
import { type Backend, type RoomConnection, useBackend } from "../backend";
import { withRetries } from "../backend/retry";
import { findGame } from "../games";
import { attempt } from "../ui/toast";
import { findCode, findSeatKey } from "./codes";
import { Lost } from "./Lost";
import { Lobby } from "./lobby/Lobby";
import { Table } from "./table/Table";
import { Waiting } from "./Waiting";

/** A seat link is claimed before anything else, since it also opens a private or locked room. */
async function claimSeat(backend: Backend, code: string, wanted: AbortSignal): Promise<void> {
  const key = findSeatKey(location.hash);
  if (!key) return;
  const claim = () => backend.send(code, { type: "claim", key });
  const claimed = await attempt(withRetries(wanted, claim));
  if (claimed && !wanted.aborted) history.replaceState(null, "", `/r/${code}`);
}

function useConnection(code: string | null): RoomConnection | undefined {
  const [connection, setConnection] = useState<RoomConnection>();
  const backend = useBackend();
  // Opening a seat link in this tab changes only the hash. Each such change connects anew.
  const [hashChanges, setHashChanges] = useState(0);
  useEffect(() => {
    if (!code) return;
    const ending = new AbortController();
    addEventListener("hashchange", () => setHashChanges(hashChanges + 1), {
      signal: ending.signal,
    });
    void claimSeat(backend, code, ending.signal).then(() => {
      if (ending.signal.aborted) return;
      const opened = backend.connect(code);
      ending.signal.addEventListener("abort", () => opened.close());
      setConnection(opened);
    });
    return () => ending.abort();
  }, [code, hashChanges]);
  return connection;
}

export function Room({ address }: { address: string }) {
  const code = findCode(address.replace(/%[0-9a-f]{2}/gi, " "));
  const connection = useConnection(code);
  const [view, barred] = [connection?.view.value, code ? connection?.barred.value : "no_such_room"];
  if (barred) return <Lost error={barred} />;
  if (!connection || !view) return <Waiting trouble={connection?.trouble.value} />;
  const game = findGame(view.board.game);
  if (!game) return <Lost error="no_such_page" />;
  const room = { connection, view, game };
  return view.phase === "lobby" ? <Lobby {...room} /> : <Table {...room} />;
}
