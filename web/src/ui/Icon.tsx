const STROKES = {
  ArrowDown: "M12 5v14M6 13l6 6 6-6",
  ArrowLeft: "M19 12H5M11 6l-6 6 6 6",
  ArrowRight: "M5 12h14M13 6l6 6-6 6",
  ArrowUp: "M12 19V5M6 11l6-6 6 6",
  area: "M20.5 12a8.5 8.5 0 1 1-17 0 8.5 8.5 0 0 1 17 0M15.5 12a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0",
  back: "M15 5l-7 7 7 7",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  book: "M12 7c-2-2-5-2.5-9-2v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2v13",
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
