import { useEffect, useMemo, useState } from "preact/hooks";
import { type Board, type Line, useBackend } from "../../backend";
import { codeOf } from "../../backend/refused";
import { withRetries } from "../../backend/retry";
import { explain } from "../../text";
import { toast } from "../../ui/toast";

const MOST_KEPT = 400;

/**
 * The board at the end of `line`, or until that has come the one that was showing. The `nearby`
 * lines are fetched ahead. `boardOf` rejects a line that the rules refuse.
 */
export function useBoard(line: Line, nearby: Line[]) {
  const backend = useBackend();
  const known = useMemo(() => new Map<string, Board>(), []);
  const [last, setLast] = useState<Board>();
  const key = JSON.stringify(line);

  async function boardOf(wanted: Line): Promise<Board> {
    const board =
      known.get(JSON.stringify(wanted)) ?? (await backend.call("position", { record: wanted }));
    if (known.size >= MOST_KEPT) known.delete(known.keys().next().value ?? "");
    known.set(JSON.stringify(wanted), board);
    return board;
  }

  useEffect(() => {
    const ending = new AbortController();
    withRetries(ending.signal, () => boardOf(line)).then(
      (board) => {
        if (!board) return;
        setLast(board);
        for (const next of nearby) boardOf(next).catch(() => {});
      },
      (error) => toast(explain(codeOf(error))),
    );
    return () => ending.abort();
  }, [key]);

  return { board: known.get(key) ?? last, isCurrent: known.has(key), boardOf };
}
