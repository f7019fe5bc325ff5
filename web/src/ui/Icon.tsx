const FACE = "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0";
const EYES = "M9 9.5v.6M15 9.5v.6";
const SPEAKER = "M4 9.5v5h3.5L12 19V5L7.5 9.5z";

const STROKES = {
  ArrowDown: "M12 5v14M6 13l6 6 6-6",
  ArrowLeft: "M19 12H5M11 6l-6 6 6 6",
  ArrowRight: "M5 12h14M13 6l6 6-6 6",
  ArrowUp: "M12 19V5M6 11l6-6 6 6",
  area: "M20.5 12a8.5 8.5 0 1 1-17 0 8.5 8.5 0 0 1 17 0M15.5 12a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0",
  back: "M15 5l-7 7 7 7",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  book: "M12 7c-2-2-5-2.5-9-2v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2v13",
  add: "M12 5v14M5 12h14",
  download: "M12 4v11M8 11l4 4 4-4M5 15v5h14v-5",
  wall: "M3 4h18v12H3zM12 16v4M8 20h8M12 4v12M3 10h18",
  check: "M5 13l4 4L19 7",
  first: "M18 5l-7 7 7 7M7 5v14",
  forward: "M9 5l7 7-7 7",
  graph: "M4 4v16h16M7 15l4-5 3 3 5-7",
  hint: "M9.5 21h5M9 17h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8",
  last: "M6 5l7 7-7 7M17 5v14",
  shapes:
    "M7 3.5h4.5L14 7.5l-2.5 4H7l-2.5-4zM7 11.5l-2.5 4L7 19.5h4.5l2.5-4-2.5-4M14 7.5h4.5l2.5 4-2.5 4H14",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  close: "M6 6l12 12M18 6L6 18",
  fit: "M10 6l2 5.5 5.5 2-5.5 2L10 21l-2-5.5-5.5-2 5.5-2zM18.5 3v5M16 5.5h5",
  flip: "M12 3v2M12 9v2M12 14v2M12 19v2M8.5 7v10H2.5zM15.5 7v10h6z",
  help: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M9.4 9.6a2.7 2.7 0 1 1 3.8 2.5c-.8.4-1.2.9-1.2 1.6M12 17v.1",
  left: "M4.5 13.5A8 8 0 1 0 6.5 6.5L4 9M4 4v5h5",
  menu: "M4 7h16M4 12h16M4 17h16",
  pause: "M9 6v12M15 6v12",
  right: "M19.5 13.5A8 8 0 1 1 17.5 6.5L20 9M20 4v5h-5",
  undo: "M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  bots: "M5 9h14v10H5zM12 9V5.5M12 4.5v.1M9 13v1M15 13v1M2.5 13v3M21.5 13v3",
  child: `${FACE}M9 11.5v.6M15 11.5v.6M9.5 15.5q2.5 2 5 0M12 3c2 1.5 1.5 4-1 4`,
  classic: "M2.5 7h13l6 10h-13z",
  clock: "M19.5 13.5a7.5 7.5 0 1 1-15 0 7.5 7.5 0 0 1 15 0M12 9.5v4l2 1.5M9.5 2.5h5M12 3v3",
  coffee: "M4 10h13v5a5 5 0 0 1-5 5H9a5 5 0 0 1-5-5zM17 11h1.5a2.5 2.5 0 0 1 0 5H17M8 4v3M13 4v3",
  dishes:
    "M18 14a7.5 7.5 0 1 1-15 0 7.5 7.5 0 0 1 15 0M14 14a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0M19.5 2.5v5M17 5h5",
  flag: "M5 21V4c5-2.5 9 2.5 14 0v10c-5 2.5-9-2.5-14 0",
  pen: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  friends: "M3 4h7.5v13H3zM13.5 7H21v13h-7.5zM6.7 14h.1M17.2 17h.1",
  globe: `${FACE}M3 12h18M12 3c5 5 5 13 0 18-5-5-5-13 0-18`,
  good_game: "M12 20C5 15 3 12 3 9a4.7 4.7 0 0 1 9-1.8A4.7 4.7 0 0 1 21 9c0 3-2 6-9 11",
  hello: `${FACE}${EYES}M8 14q4 4.5 8 0`,
  here: "M12 8a3 3 0 1 1-6 0 3 3 0 0 1 6 0M3 20a6 6 0 0 1 12 0M15.5 5.2a3 3 0 0 1 0 5.6M17.5 14.5A6 6 0 0 1 21 20",
  lunch: "M7 3v18M4 3v5a3 3 0 0 0 6 0V3M19 21V3c-3 2-4.5 6-4.5 11H19",
  mute: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  nice: "M8 11v9H3.5v-9zM8 11l4-7.5c2 0 2.5 2 2 3.5l-.7 2.5H19c1.3 0 2 1 1.7 2.2l-1.6 6.8c-.2 1-1 1.5-2 1.5H8",
  numbers:
    "M2.5 9l2-1.5v9M8.5 9.5a2.2 2.2 0 1 1 3.9 1.5l-3.9 5.5H13M16.5 7.5H21l-2.5 3.5a2.8 2.8 0 1 1-2.2 4.6",
  oops: `${FACE}M7.5 8.5L10 10l-2.5 1.5M16.5 8.5L14 10l2.5 1.5M8.5 16.3q1.7-1.8 3.5-.5t3.5-.5`,
  sound: `${SPEAKER}M15.5 9a4.5 4.5 0 0 1 0 6M18.3 6a8.5 8.5 0 0 1 0 12`,
  thinking: "M4 5h16v11h-9l-4 4v-4H4zM8 10.5h.1M12 10.5h.1M16 10.5h.1",
  tree: "M8 5a2 2 0 1 1-4 0 2 2 0 0 1 4 0M8 19a2 2 0 1 1-4 0 2 2 0 0 1 4 0M20 12a2 2 0 1 1-4 0 2 2 0 0 1 4 0M6 7v10M6 8c0 3 3 4 10 4",
  trophy:
    "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 3 1.5 4.5 4 5M17 6h3.5c0 3-1.5 4.5-4 5M12 14v5M8 20h8",
  upright: "M7 2.5v13l10 6v-13z",
  wow: `${FACE}${EYES}M14 15.5a2 2.2 0 1 1-4 0 2 2.2 0 0 1 4 0`,
  whole: "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6",
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
