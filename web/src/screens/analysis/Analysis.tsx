import { useEffect, useState } from "preact/hooks";
import { type Backend, type Line, useBackend } from "../../backend";
import { codeOf, Refused } from "../../backend/refused";
import { withRetries } from "../../backend/retry";
import type { AnalysisTree } from "../../backend/schema";
import { findGame } from "../../games";
import type { GameUi } from "../../games/game";
import { cameFrom, current } from "../../router";
import { recall, remember } from "../../storage";
import { Lost } from "../Lost";
import { Waiting } from "../Waiting";
import { Document } from "./Document";
import { Workspace } from "./Workspace";
import { useWalk } from "./walk";

/** What these refusals mean of an address. A static site has only the analyses of this browser. */
const MEANINGS: Record<string, string> = {
  bad_record: "no_such_page",
  needs_server: "no_such_analysis",
};

function lineInAddress(): Line {
  try {
    return JSON.parse(new URLSearchParams(current().search).get("line") ?? "");
  } catch {
    throw new Refused("no_such_page");
  }
}

/** What this browser made of the game before, if that still has the position that is asked for. */
async function earlier(backend: Backend, key: string): Promise<Document | undefined> {
  const id = recall(key, "");
  const doc = id ? await Document.open(backend.analyses, id).catch(() => undefined) : undefined;
  if (doc?.tree.peek().find(Number(new URLSearchParams(current().search).get("node")))) return doc;
  doc?.close();
}

/** `/a/ID` is a saved analysis, `/a/game/ID` a finished game, and `/a/new` the line in its query. */
async function open(backend: Backend, name: string, part: string): Promise<Document> {
  if (name !== "game" && name !== "new") return Document.open(backend.analyses, name);
  const fresh = (tree: AnalysisTree) =>
    new Document(backend.analyses, { tree, id: null, version: 0, state: "untouched" });
  if (name === "new") return fresh(await backend.call("tree", { record: lineInAddress() }));
  const key = `analysed.${await backend.games.lastingId(part)}`;
  const doc = (await earlier(backend, key)) ?? fresh(await backend.games.tree(part));
  doc.id.subscribe((id) => id && remember(key, id));
  return doc;
}

function Opened(props: { doc: Document; game: GameUi; from: string }) {
  const { board, ...walk } = useWalk(props.doc);
  const [move] = useState(() => new URLSearchParams(current().search).get("play"));
  useEffect(() => void (move && walk.play(move)), []);
  return board ? <Workspace {...props} walk={{ ...walk, board }} /> : <Waiting />;
}

/** The first change gives an analysis its own address. That is no reason to open it again. */
export function Analysis({ name, part }: { name: string; part: string }) {
  const backend = useBackend();
  const [opened, setOpened] = useState<{ doc?: Document; error?: string; count: number }>({
    count: 0,
  });
  const [from] = useState(cameFrom);
  const { doc, error, count } = opened;

  useEffect(() => {
    if (doc?.id.peek() === name) return;
    const ending = new AbortController();
    setOpened({ count: count + 1 });
    withRetries(ending.signal, () => open(backend, name, part)).then(
      (doc) => doc && setOpened({ doc, count: count + 1 }),
      (failure) => ending.signal.aborted || setOpened({ error: codeOf(failure), count }),
    );
    return () => ending.abort();
  }, [name, part]);
  useEffect(() => () => doc?.close(), [doc]);

  if (error) return <Lost error={MEANINGS[error] ?? error} />;
  if (!doc) return <Waiting />;
  const game = findGame(doc.tree.peek().start.game);
  return game ? <Opened key={count} {...{ doc, game, from }} /> : <Lost error="no_such_page" />;
}
