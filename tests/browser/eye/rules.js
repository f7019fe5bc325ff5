// What the eye would catch. Each rule is given the survey of a page, and yields its faults.
// No rule names a class, so that a change of styles cannot blind one.

const { area, around, boxOf, common, height, holds, middle, screenBox, width } = sight;
const { containersOf, insideOf, isFilled, isFixed, isPainted, lineage, scrolls, styleOf } = sight;
const { bookmark, bringIntoView, drawnBy, inSight, isTurned, linesOf, reachOf } = sight;
const { inks, shapesOf } = sight;

/** The frame of a board that can be panned. */
const VIEWPORT = "[role=application]";
/** The players' tags, which show only during play. */
const TAGS = "[data-seats]";

const TARGET_PIXELS = 44;
const EDGE_PIXELS = 2;
const USUAL_NAME = "Alexandra";
/** In ems: the gap between neighbours on a line, and between a table's columns. */
const GAPS = { neighbours: 0.15, columns: 0.3 };
/** A board's least share of the width or height of its frame or card, and of two areas. */
const SHARES = { ofFrame: 0.6, ofCard: 0.33, ofScreen: 0.2, ofGallery: 0.15 };

/** All the exceptions. */
const EXCUSED = {
  /** An ellipsis may end a name that can still be told, or a line that has said enough. */
  ellipsis: (element, letters) => letters >= (element.closest("bdi") ? 6 : 20),
  /** A very long name, an address or a key has to break somewhere. */
  longWord: (element, word) => word.length > (element.closest("bdi") ? 12 : 20),
  /** Seven of the lab's cells in a row cannot each be a full target on the narrowest phone. */
  smallTarget: (target) => target.matches("[data-pad]") && screen.width < 360,
  /** During play the buttons may take the title's room. */
  hiddenTitle: () => document.querySelector(TAGS) !== null,
  /** A toast lies over whatever is there, but lets taps through and goes by itself. */
  toast: (element) =>
    styleOf(element).pointerEvents === "none" &&
    lineage(element).some((at) => at.matches("[aria-live], [role=alert]") && isFixed(at)),
  /** The pause hides the whole board on purpose. */
  curtain: (box, frame = document.querySelector(VIEWPORT)) =>
    frame && !box.contains(frame) && isFilled(box) && holds(boxOf(box), boxOf(frame)),
};

const pixels = (length) => `${Math.round(length)} px`;
const percent = (share) => `${Math.round(100 * share)}%`;
const emOf = (element) => Number.parseFloat(styleOf(element).fontSize);
const quoted = (text) => `"${text.trim().replace(/\s+/g, " ").slice(0, 40)}"`;
const blockOf = (element) =>
  lineage(element).find((at) => !["inline", "contents"].includes(styleOf(at).display)) ??
  document.body;
const meet = (a, b) => width(common(a, b)) >= 0 && height(common(a, b)) >= 0;
const overlaps = (a, b) => width(common(a, b)) > 1 && height(common(a, b)) > 1;

function nameOf(element) {
  const text = element.ariaLabel || (!element.matches("svg") && element.textContent);
  return text ? `${element.localName} ${quoted(text)}` : element.localName;
}

const fault = (element, says, box = boxOf(element)) => ({ element, says, box });

/** The letters of a text that lie before this place. A Hangul syllable counts as two. */
function lettersWithin(node, room) {
  const shown = [...node.data.matchAll(/\S/gu)].filter(({ 0: letter, index }) =>
    linesOf(node, index, index + letter.length).every((line) => holds(room, line)),
  );
  return shown.reduce((sum, [letter]) => sum + (/[가-힣]/.test(letter) ? 2 : 1), 0);
}

function* clipped({ texts }) {
  for (const { element, node, lines } of texts) {
    const { kept, cutter } = reachOf(element, around(lines));
    if (!cutter || cutter === document.documentElement) continue;
    const { textOverflow, webkitLineClamp } = styleOf(cutter);
    if (textOverflow !== "ellipsis" && webkitLineClamp === "none") {
      yield fault(element, `${quoted(node.data)} is cut off`, around(lines));
      continue;
    }
    const room = boxOf(cutter);
    if (webkitLineClamp === "none") room.right -= emOf(cutter);
    const fellows = texts.filter((one) => cutter.contains(one.element));
    const letters = fellows.reduce((sum, one) => sum + lettersWithin(one.node, room), 0);
    if (!EXCUSED.ellipsis(element, letters)) {
      const box = area(kept) ? kept : boxOf(cutter);
      yield fault(element, `${quoted(node.data)} is cut to ${letters} letters`, box);
    }
  }
}

function* narrowField({ elements }) {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  for (const field of elements.filter((one) => one.matches("input[type=text], select"))) {
    const { appearance, fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } =
      styleOf(field);
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const isSelect = field.matches("select");
    const arrow = isSelect && appearance !== "none" ? emOf(field) : 0;
    const padding = Number.parseFloat(paddingLeft) + Number.parseFloat(paddingRight);
    const wanted = isSelect
      ? [field.selectedOptions[0]?.text ?? ""]
      : [field.placeholder, field.inputMode === "numeric" ? "" : USUAL_NAME];
    const room = field.clientWidth - padding - arrow;
    const cut = wanted.find((text) => pen.measureText(text).width > room + 1);
    if (cut) {
      yield fault(field, `${nameOf(field)}, ${pixels(field.offsetWidth)}, cuts ${quoted(cut)}`);
    }
  }
  for (const field of elements.filter((one) => one.matches("textarea:placeholder-shown"))) {
    if (scrolls(field)) yield fault(field, `${nameOf(field)} cuts ${quoted(field.placeholder)}`);
  }
}

function* brokenWord({ texts }) {
  for (const { element, node } of texts.filter(({ lines }) => lines.length > 1)) {
    for (const { 0: word, index } of node.data.matchAll(/[A-Za-zÀ-ž]+|[가-힣]+/g)) {
      const lines = linesOf(node, index, index + word.length);
      if (lines.length > 1 && !EXCUSED.longWord(element, word)) {
        yield fault(element, `${quoted(word)} is broken in two`, around(lines));
      }
    }
  }
}

function* spills({ texts, elements }) {
  for (const { element, node, lines } of texts) {
    const ink = reachOf(element, around(lines)).kept;
    if (!area(ink)) continue;
    const containers = containersOf(element);
    const nearest = containers.find((at) => isPainted(at) || scrolls(at));
    if (nearest && !scrolls(nearest) && styleOf(nearest).display !== "inline") {
      const room = insideOf(nearest);
      const [from, to] = isTurned(element) ? ["top", "bottom"] : ["left", "right"];
      const gap = Math.min(ink[from] - room[from], room[to] - ink[to]);
      if (gap < EDGE_PIXELS - 0.5 || !holds(room, ink)) {
        yield fault(element, `${quoted(node.data)} runs into the edge of its box`, ink);
        continue;
      }
    }
    const block = blockOf(element);
    const isWider = block.scrollWidth > block.clientWidth + 1 && !holds(boxOf(block), ink);
    if (isWider && styleOf(block).overflowX === "visible") {
      yield fault(element, `${quoted(node.data)} is too wide for its box`, ink);
    }
  }
  for (const row of elements.filter((one) => one.matches("li") && one.clientHeight > 0)) {
    const inks = texts.filter(({ element }) => row.contains(element)).flatMap(({ lines }) => lines);
    const isOver = row.scrollHeight > row.clientHeight + 1 && !scrolls(row);
    if (isOver && inks.some((ink) => ink.bottom > boxOf(row).bottom)) {
      yield fault(row, `${nameOf(row)} is too tall for its row`);
    }
  }
}

const isPinned = (element) => isFixed(element) || styleOf(element).position === "sticky";

/** Each line of text, picture and painted box, with the layer in which it scrolls. */
function marksOf({ texts, elements }) {
  const mark = (kind, element, box, name) => {
    const { kept } = reachOf(element, box);
    const layer = containersOf(element).find((at) => isPinned(at) || scrolls(at));
    return { kind, element, name, layer, box: kept, seen: inSight(element, kept) };
  };
  const offBoard = elements.filter((one) => !one.closest(VIEWPORT));
  const all = [
    ...texts.flatMap(({ element, node, lines }) =>
      lines.map((line) => mark("text", element, line, quoted(node.data))),
    ),
    ...offBoard.flatMap((one) => {
      if (one.matches("svg")) return mark("picture", one, drawnBy(one), "a picture");
      if (one.matches("img, canvas")) return mark("picture", one, boxOf(one), "a picture");
      const isBox = isPainted(one) && styleOf(one).display !== "inline";
      return isBox ? mark("box", one, boxOf(one), nameOf(one)) : [];
    }),
  ];
  return all.filter(({ element, box }) => area(box) > 0 && !EXCUSED.toast(element));
}

/** Whether a pinned bar merely lies over something that can be scrolled out from under it. */
function slidesUnder(mark, bar) {
  const root = document.documentElement;
  const moves = mark.layer ? scrolls(mark.layer) : root.scrollHeight > root.clientHeight;
  return moves && bar.layer && isPinned(bar.layer) && !bar.layer.contains(mark.element);
}

function liesOver(cover, { element, seen }) {
  if (!isFilled(cover)) return false;
  const stack = area(seen) ? document.elementsFromPoint(...middle(seen)) : [];
  const [above, below] = [stack.indexOf(cover), stack.indexOf(element)];
  if (above >= 0 && below >= 0) return above < below;
  return styleOf(cover).position !== "static" && styleOf(element).position === "static";
}

function clash(text, other) {
  const isTogether = text.layer === other.layer;
  const [a, b] = isTogether ? [text.box, other.box] : [text.seen, other.seen];
  const both = common(a, b);
  if (width(both) < -20 || height(both) < -20 || !area(a) || !area(b)) return;
  if (other.kind === "box" && other.element.contains(text.element)) return;
  if (!isTogether && (slidesUnder(text, other) || slidesUnder(other, text))) return;
  if (other.kind === "box") {
    const isGround = () => holds(b, a) && !liesOver(other.element, text);
    if (EXCUSED.curtain(other.element)) return;
    return overlaps(a, b) && !isGround() ? "is overlapped by" : undefined;
  }
  if (other.kind === "picture") {
    const isInked = (svg) => shapesOf(svg).some((shape) => inks(shape, both));
    const isOver = overlaps(a, b) && (!other.element.matches("svg") || isInked(other.element));
    return isOver ? "is overlapped by" : undefined;
  }
  if (overlaps(a, b)) return "is overlapped by";
  const [along, across] = isTurned(text.element) ? [height, width] : [width, height];
  const isOneRun = blockOf(text.element) === blockOf(other.element);
  if (isOneRun || across(both) < Math.min(across(a), across(b)) / 2) return;
  const [cell, next] = [text, other].map(({ element }) => element.closest("td, th"));
  const least = cell && next && cell !== next ? GAPS.columns : GAPS.neighbours;
  if (-along(both) < least * emOf(text.element)) return "runs together with";
}

function* overlapped(page) {
  const marks = marksOf(page);
  for (const [index, text] of marks.entries()) {
    if (text.kind !== "text") break;
    for (const other of marks.slice(index + 1)) {
      const how = clash(text, other);
      if (how) yield fault(text.element, `${text.name} ${how} ${other.name}`, text.box);
    }
  }
}

function* title({ elements, texts }) {
  for (const heading of elements.filter((one) => one.matches("header > h1"))) {
    const own = texts.filter(({ element }) => heading.contains(element));
    const lines = own.flatMap((text) => text.lines);
    const name = `the title ${quoted(heading.textContent)}`;
    if (!lines.length) {
      if (heading.textContent && !EXCUSED.hiddenTitle()) yield fault(heading, `${name} is hidden`);
    } else if (
      heading.scrollWidth > heading.clientWidth ||
      lines.some((line) => height(common(line, lines[0])) <= 0)
    ) {
      yield fault(heading, `${name} does not fit on one line`);
    }
  }
}

function* offScreen({ texts, elements, targets }) {
  const root = document.documentElement;
  if (root.scrollWidth > screen.width) {
    yield fault(root, `the page is ${pixels(root.scrollWidth)} wide`, screenBox());
  }
  for (const { element, node, lines } of texts) {
    if (reachOf(element, around(lines)).cutter === root) {
      yield fault(element, `${quoted(node.data)} leaves the screen`, around(lines));
    }
  }
  const pictures = elements.filter((one) => one.matches(`${VIEWPORT}, img`));
  for (const element of [...targets.filter((one) => !one.closest("svg")), ...pictures]) {
    if (reachOf(element, boxOf(element)).cutter) {
      yield fault(element, `${nameOf(element)} is out of reach`);
    }
  }
}

function* smallTarget(page) {
  for (const target of page.targets) {
    const box = boxOf(target);
    if (Math.min(width(box), height(box)) < TARGET_PIXELS - 0.01 && !EXCUSED.smallTarget(target)) {
      yield fault(target, `${nameOf(target)} is ${Math.round(width(box))}×${pixels(height(box))}`);
    }
  }
}

function* missedTarget(page) {
  const scrollBack = bookmark(page);
  const hitAt = (target) => document.elementFromPoint(...middle(boxOf(target)));
  const isHit = (target) =>
    [target, ...(target.labels ?? [])].some((one) => one.contains(hitAt(target)));
  const missed = [];
  for (const target of page.targets.filter((one) => !one.matches(":disabled"))) {
    if (!isHit(target)) bringIntoView(target);
    if (!isHit(target)) missed.push([target, hitAt(target)]);
  }
  scrollBack();
  for (const [target, hit] of missed) {
    yield fault(target, `a tap on ${nameOf(target)} hits ${hit ? nameOf(hit) : "nothing"}`);
  }
}

/** On my turn, only a list of its own, such as the box of pieces, may need scrolling. */
function* controlOutOfSight(page) {
  const status = document.querySelector("[data-my-turn=true] [role=status]");
  for (const target of page.targets) {
    const scroller = containersOf(target).find(scrolls);
    if (!status || !scroller?.contains(status) || target.closest("fieldset, ol")) continue;
    const box = boxOf(target);
    if (area(inSight(target, box)) < 0.75 * area(box)) {
      yield fault(target, `${nameOf(target)} has to be scrolled to on my turn`);
    }
  }
}

/** A board's frame is its viewport, or else the button or painted box that it lies in. */
const frameOf = (board) =>
  board.closest(VIEWPORT) ??
  lineage(board.parentElement).find((at) => isPainted(at) || at.matches("button, a, li"));

function* smallBoard({ boards, texts }) {
  const galleries = new Map();
  for (const board of boards) {
    const [frame, drawn] = [frameOf(board), drawnBy(board)];
    const room = frame ? boxOf(frame) : screenBox();
    const span = Math.max(width(drawn) / width(room), height(drawn) / height(room));
    const share = area(room) / area(screenBox());
    const hasWords = texts.some(({ element }) => frame?.contains(element));
    if (span < (hasWords ? SHARES.ofCard : SHARES.ofFrame)) {
      yield fault(board, `a board of ${pixels(width(drawn))} spans ${percent(span)} of its frame`);
    } else if (frame?.matches(VIEWPORT) && share < SHARES.ofScreen) {
      yield fault(frame, `the board has ${percent(share)} of the screen`);
    }
    const gallery = board.closest("button")?.parentElement;
    if (gallery) galleries.set(gallery, [...(galleries.get(gallery) ?? []), drawn]);
  }
  for (const [gallery, drawings] of galleries) {
    const share = drawings.reduce((sum, drawn) => sum + area(drawn), 0) / area(boxOf(gallery));
    if (drawings.length > 1 && share < SHARES.ofGallery) {
      const each = `${drawings.length} boards of ${pixels(width(drawings[0]))}`;
      yield fault(gallery, `${each} fill ${percent(share)} of their room`);
    }
  }
}

function* coveredBoard(page) {
  for (const board of page.boards) {
    const frame = board.closest(VIEWPORT);
    if (!frame) continue;
    const shown = inSight(frame, drawnBy(board));
    const covers = marksOf(page).filter(
      ({ element, seen }) =>
        overlaps(seen, shown) &&
        !element.contains(frame) &&
        !lineage(element).some((at) => EXCUSED.curtain(at, frame)),
    );
    for (const { element, name, seen } of covers) {
      const isPart = covers.some((one) => one.element !== element && one.element.contains(element));
      if (!isPart) yield fault(element, `${name} covers the board`, seen);
    }
  }
}

/** Nothing is drawn over the heart of what is written on a board. */
function* coveredLabel({ elements }) {
  for (const frame of elements.filter((one) => one.matches(VIEWPORT))) {
    const shapes = shapesOf(frame);
    const first = shapes.findIndex((one) => one.matches("text"));
    const later = first < 0 ? [] : shapes.slice(first).map((shape) => [shape, boxOf(shape)]);
    for (const [index, [label, box]] of later.entries()) {
      if (!label.matches("text") || !area(box)) continue;
      const covers = ([shape, its]) => meet(its, box) && inks(shape, box);
      if (later.slice(index + 1).some(covers)) {
        yield fault(label, `something is drawn over ${quoted(label.textContent)} on the board`);
      }
    }
  }
}

/** The piece that is being tried may stick out of its frame by a third of a cell. */
function* hiddenPreview({ elements }) {
  for (const frame of elements.filter((one) => one.matches(VIEWPORT))) {
    const preview = frame.querySelector("[data-preview]");
    if (!preview) continue;
    const [box, cell] = [boxOf(preview), boxOf(frame.querySelector("[data-cell]"))];
    if (!holds(inSight(frame, boxOf(frame)), box, width(cell) / 3)) {
      const lost = 1 - area(inSight(frame, box)) / area(box);
      yield fault(frame, `${percent(lost)} of the preview is out of sight`, box);
    }
  }
}

globalThis.rules = {
  ...{ clipped, narrowField, brokenWord, spills, overlapped, title },
  ...{ offScreen, smallTarget, missedTarget, controlOutOfSight },
  ...{ smallBoard, coveredBoard, coveredLabel, hiddenPreview },
};
