// 7×7 Hex on boardgame.io, kept in memory, under the same load: peer.mjs FOLDER ROOMS RATE SECONDS
import { fork } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const [folder, ...load] = process.argv.slice(2);
const [rooms, rate, seconds] = load.map(Number);
const fromPeer = createRequire(resolve(folder, "index.js"));
const SIZE = 7;
const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];

function joins(cells, player) {
  const at = (along, across) => cells[player ? across * SIZE + along : along * SIZE + across];
  const seen = new Set();
  const reaches = (along, across) => {
    if (Math.min(along, across) < 0 || across >= SIZE || at(along, across) !== player) return false;
    if (seen.has(along * SIZE + across)) return false;
    seen.add(along * SIZE + across);
    return along === SIZE - 1 || STEPS.some(([a, b]) => reaches(along + a, across + b));
  };
  return cells.slice(0, SIZE).some((_, across) => reaches(0, across));
}

async function serve() {
  const hex = {
    name: "hex",
    disableUndo: true,
    setup: () => ({ cells: Array(SIZE * SIZE).fill(null) }),
    turn: { minMoves: 1, maxMoves: 1 },
    moves: {
      place: ({ G, playerID }, cell) => {
        if (G.cells[cell] !== null) return fromPeer("boardgame.io/core").INVALID_MOVE;
        G.cells[cell] = Number(playerID);
      },
    },
    endIf: ({ G, ctx }) => joins(G.cells, Number(ctx.currentPlayer)) && { won: ctx.currentPlayer },
  };
  const server = fromPeer("boardgame.io/server").Server({ games: [hex], origins: false });
  const listener = server.app.listen(0, "127.0.0.1", () => process.send(listener.address().port));
  process.on("message", () => process.send(process.cpuUsage()));
  process.on("disconnect", () => process.exit());
}

async function drive() {
  const server = fork(process.argv[1], process.argv.slice(2), { env: { NODE_ENV: "production" } });
  const [port] = await once(server, "message");
  const cpuMs = async () => {
    server.send("cpu");
    const [{ user, system }] = await once(server, "message");
    return (user + system) / 1000;
  };
  const tables = [];
  for (let room = 0; room < rooms; room++) {
    const sockets = [];
    for (const player of "01") {
      const options = { forceNew: true, transports: ["websocket"] };
      const socket = fromPeer("socket.io-client")(`http://127.0.0.1:${port}/hex`, options);
      socket.emit("sync", `room${room}`, player, undefined, 2);
      await once(socket, "sync");
      sockets.push(socket);
    }
    tables.push({ name: `room${room}`, sockets, ply: 0 });
  }
  const move = async (table) => {
    const ply = table.ply++;
    const playerID = String(ply % 2);
    // Cells in this order end no game before the board is nearly full.
    const action = { type: "MAKE_MOVE", payload: { type: "place", args: [ply], playerID } };
    table.sockets[ply % 2].emit("update", action, ply, table.name, playerID);
    const signal = AbortSignal.timeout(30_000);
    await Promise.all(table.sockets.map((socket) => once(socket, "update", { signal })));
  };
  for (let ply = 0; ply < 10; ply++) await Promise.all(tables.map(move));
  const [before, began, moves] = [await cpuMs(), performance.now(), []];
  while (moves.length < Math.min(rate * seconds, 30 * rooms)) {
    const wait = began + (1000 * moves.length) / rate - performance.now();
    if (wait > 0) await sleep(wait);
    moves.push(move(tables[moves.length % rooms]));
  }
  await Promise.all(moves);
  const each = ((await cpuMs()) - before) / moves.length;
  console.log(`boardgame.io: ${each.toFixed(2)} ms of CPU a Hex move`);
  process.exit();
}

await (process.send ? serve() : drive());
