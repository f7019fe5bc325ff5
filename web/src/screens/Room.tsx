import { useEffect, useState } from "preact/hooks";
import { type Backend, type RoomConnection, useBackend } from "../backend";
import { withRetries } from "../backend/retry";
import { findGame } from "../games";
import { readdress } from "../router";
import { attempt } from "../ui/toast";
import { Barred } from "./Barred";
import { codeInAddress, findSeatKey } from "./codes";
import { useWayToGroup } from "./groups/following/wayToGroup";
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
  if (claimed && !wanted.aborted) readdress(`/r/${code}`);
}

/** The connection, and a function that makes a new one. */
function useConnection(code: string | null): [RoomConnection | undefined, () => void] {
  const [connection, setConnection] = useState<RoomConnection>();
  const backend = useBackend();
  const [tries, setTries] = useState(0);
  function retry() {
    setConnection(undefined);
    setTries((count) => count + 1);
  }
  useEffect(() => {
    if (!code) return;
    const ending = new AbortController();
    // Opening a seat link in this tab changes only the hash.
    addEventListener("hashchange", retry, { signal: ending.signal });
    void claimSeat(backend, code, ending.signal).then(() => {
      if (ending.signal.aborted) return;
      const opened = backend.connect(code);
      ending.signal.addEventListener("abort", () => opened.close());
      setConnection(opened);
    });
    return () => ending.abort();
  }, [code, tries]);
  return [connection, retry];
}

export function Room({ address }: { address: string }) {
  const code = codeInAddress(address);
  const [connection, retry] = useConnection(code);
  const [view, barred] = [connection?.view.value, code ? connection?.barred.value : "no_such_room"];
  if (useWayToGroup(code, view, barred)) return <Waiting />;
  if (barred) return <Barred code={code} refusal={barred} onRetry={retry} />;
  if (!connection || !view) return <Waiting trouble={connection?.trouble.value} />;
  const game = findGame(view.board.game);
  if (!game) return <Lost error="no_such_page" />;
  const room = { connection, view, game };
  return view.phase === "lobby" ? <Lobby {...room} /> : <Table {...room} />;
}
