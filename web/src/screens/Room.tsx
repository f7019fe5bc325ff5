import { useEffect, useState } from "preact/hooks";
import { findCode, findSeatKey } from "../net/codes";
import { api } from "../net/guest";
import { Line } from "../net/line";
import { patiently } from "../net/patience";
import { attempt } from "../ui/toast";
import { Lost, Waiting } from "./Lost";
import { Lobby } from "./lobby/Lobby";
import { Table } from "./table/Table";

/** A seat link is claimed before anything else, since it also opens a private or locked room. */
async function claimSeat(code: string, wanted: AbortSignal): Promise<void> {
  const key = findSeatKey(location.hash);
  if (!key) return;
  const claim = () => api("POST", `rooms/${code}/commands`, { type: "claim", key });
  const claimed = await attempt(patiently(wanted, claim));
  if (claimed && !wanted.aborted) history.replaceState(null, "", `/r/${code}`);
}

function useLine(code: string | null): Line | undefined {
  const [line, setLine] = useState<Line>();
  const [links, setLinks] = useState(0);
  useEffect(() => {
    if (!code) return;
    const ending = new AbortController();
    addEventListener("hashchange", () => setLinks(links + 1), { signal: ending.signal });
    void claimSeat(code, ending.signal).then(() => {
      if (ending.signal.aborted) return;
      const opened = new Line(code);
      ending.signal.addEventListener("abort", () => opened.close());
      setLine(opened);
    });
    return () => ending.abort();
  }, [code, links]);
  return line;
}

export function Room({ address }: { address: string }) {
  const code = findCode(address.replace(/%[0-9a-f]{2}/gi, " "));
  const line = useLine(code);
  const [view, barred] = [line?.view.value, code ? line?.barred.value : "no_such_room"];
  if (barred) return <Lost error={barred} />;
  if (line && view) {
    return view.phase === "lobby" ? <Lobby {...{ line, view }} /> : <Table {...{ line, view }} />;
  }
  return <Waiting trouble={line?.trouble.value} />;
}
