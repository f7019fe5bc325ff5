// What a page shows, and where. It measures, and leaves all judging to rules.js.

const AXES = [
  { from: "left", to: "right", overflow: "overflowX", side: "Left", size: "Width" },
  { from: "top", to: "bottom", overflow: "overflowY", side: "Top", size: "Height" },
];
const TARGETS = "a, button, input, select, textarea, summary, [role=button], [role=checkbox]";
/** The part of a line's height, above and below, that holds no ink. */
const LEADING = 0.17;

const edges = ({ left, top, right, bottom }) => ({ left, top, right, bottom });
const boxOf = (thing) => edges(thing.getBoundingClientRect());
const width = (box) => box.right - box.left;
const height = (box) => box.bottom - box.top;
const area = (box) => Math.max(0, width(box)) * Math.max(0, height(box));
const middle = (box) => [(box.left + box.right) / 2, (box.top + box.bottom) / 2];

/** Where two boxes overlap. If they are apart, its width or height is minus the gap. */
const common = (a, b) => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

const around = (boxes) => ({
  left: Math.min(...boxes.map(({ left }) => left)),
  top: Math.min(...boxes.map(({ top }) => top)),
  right: Math.max(...boxes.map(({ right }) => right)),
  bottom: Math.max(...boxes.map(({ bottom }) => bottom)),
});

const holds = (outer, inner, slack = 1) =>
  AXES.every(
    ({ from, to }) => inner[from] >= outer[from] - slack && inner[to] <= outer[to] + slack,
  );

/** A phone widens its window to fit a page that is too wide, so the screen is the measure. */
const screenBox = () => ({ left: 0, top: 0, right: screen.width, bottom: screen.height });

const styleOf = (element) => getComputedStyle(element);
const isClear = (colour) => /^rgba\(.*, 0\)$|\/ 0\)$/.test(colour);

function borderOf(element, side) {
  const style = styleOf(element);
  return isClear(style[`border${side}Color`]) ? 0 : Number.parseFloat(style[`border${side}Width`]);
}

function isFilled(element) {
  const { backgroundColor, backgroundImage } = styleOf(element);
  return !isClear(backgroundColor) || backgroundImage !== "none";
}

/** Whether the eye sees it as a box: it has a ground, or a border all round. */
const isPainted = (element) =>
  isFilled(element) || ["Left", "Right", "Top", "Bottom"].every((side) => borderOf(element, side));

/** The room inside the borders that can be seen. */
function insideOf(element) {
  const { left, top, right, bottom } = boxOf(element);
  return {
    left: left + borderOf(element, "Left"),
    top: top + borderOf(element, "Top"),
    right: right - borderOf(element, "Right"),
    bottom: bottom - borderOf(element, "Bottom"),
  };
}

function isOnlySpoken(element) {
  const { clipPath, overflowX } = styleOf(element);
  const isSpeck = overflowX === "hidden" && element.offsetWidth <= 1 && element.offsetHeight <= 1;
  return isSpeck || clipPath === "inset(50%)";
}

/** The element and those above it, nearest first, without the body. */
function lineage(element) {
  const all = [];
  for (let at = element; at && at !== document.body; at = at.parentElement) all.push(at);
  return all;
}

/** Those of its lineage that can cut it off or scroll it. A positioned box escapes some. */
function containersOf(element) {
  const all = [];
  let escapes = false;
  for (const at of lineage(element)) {
    const { position, contain, transform } = styleOf(at);
    if (escapes && position === "static" && contain === "none" && transform === "none") continue;
    all.push(at);
    if (position === "fixed" || at.matches(":modal")) break;
    escapes = position === "absolute";
  }
  return all;
}

const isFixed = (element) => styleOf(element).position === "fixed" || element.matches(":modal");

function scrollsAlong(element, { overflow, size }) {
  const mayScroll = ["auto", "scroll"].includes(styleOf(element)[overflow]);
  return mayScroll && element[`scroll${size}`] > element[`client${size}`] + 1;
}

const scrolls = (element) => AXES.some((axis) => scrollsAlong(element, axis));

function cutsAlong(element, { overflow }) {
  const style = styleOf(element);
  if (style.display === "inline" || element.matches("input, select")) return false;
  return style[overflow] !== "visible" || /paint|strict|content/.test(style.contain);
}

/** The part of a box that is in sight as the page is scrolled now. */
function inSight(element, box) {
  const seen = common(box, screenBox());
  for (const container of containersOf(element)) {
    for (const axis of AXES.filter((one) => cutsAlong(container, one))) {
      const both = common(seen, boxOf(container));
      for (const edge of [axis.from, axis.to]) seen[edge] = both[edge];
    }
  }
  return seen;
}

/**
 * The part of a box that scrolling can bring into sight, as `kept`. `cutter` is the first container
 * that takes some of it away, or the root for the screen's edge.
 */
function reachOf(element, box) {
  const root = document.documentElement;
  const containers = containersOf(element);
  const kept = { ...box };
  let cutter;
  for (const axis of AXES) {
    const { from, to, side, size } = axis;
    // Once the box is in a scroller, it is the scroller that has to be in sight.
    let span = kept;
    const limit = (container, start, end) => {
      if (span[from] < start - 1 || span[to] > end + 1) cutter ??= container;
      [span[from], span[to]] = [Math.max(span[from], start), Math.min(span[to], end)];
    };
    for (const container of containers.filter((one) => cutsAlong(one, axis))) {
      const frame = boxOf(container);
      if (scrollsAlong(container, axis)) {
        const start = frame[from] + container[`client${side}`] - container[`scroll${side}`];
        limit(container, start, start + container[`scroll${size}`]);
        span = frame;
      } else limit(container, frame[from], frame[to]);
    }
    const moves = !containers.some(isFixed);
    const start = moves ? -root[`scroll${side}`] : 0;
    limit(root, start, start + (moves && to === "bottom" ? root.scrollHeight : screenBox()[to]));
  }
  return { kept, cutter };
}

function rangeOf(node, start, end) {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, end);
  return range;
}

/** Whether it is turned by a quarter, to face someone at the side of a tablet. */
const isTurned = (element) =>
  lineage(element).some((at) => Math.abs(new DOMMatrix(styleOf(at).transform).b) > 0.9);

/** The inked box of each line that this part of a text takes. */
function linesOf(node, start, end) {
  const { from, to } = AXES[isTurned(node.parentElement) ? 0 : 1];
  const lines = [];
  for (const rect of rangeOf(node, start, end).getClientRects()) {
    if (!rect.width || !rect.height) continue;
    const [box, blank] = [edges(rect), LEADING * (rect[to] - rect[from])];
    [box[from], box[to]] = [box[from] + blank, box[to] - blank];
    const same = lines.findIndex((line) => Math.abs(line[from] - box[from]) < blank);
    if (same < 0) lines.push(box);
    else lines[same] = around([lines[same], box]);
  }
  return lines;
}

/** What an SVG draws, which may be much less than its box. */
function drawnBy(svg) {
  const [{ x, y, width, height }, matrix] = [svg.getBBox(), svg.getScreenCTM()];
  const corners = [new DOMPoint(x, y), new DOMPoint(x + width, y + height)];
  const points = corners.map((corner) => corner.matrixTransform(matrix));
  const drawn = around(points.map(({ x, y }) => ({ left: x, right: x, top: y, bottom: y })));
  return styleOf(svg).overflow === "visible" ? drawn : common(drawn, boxOf(svg));
}

const shapesOf = (drawing) => [
  ...drawing.querySelectorAll("text, path, circle, ellipse, rect, polygon, polyline, line"),
];

/** Whether a shape of an SVG has ink in the heart of a box. */
function inks(shape, box) {
  const [[x, y], step] = [middle(box), Math.min(width(box), height(box)) / 4];
  const heart = { left: x - step, right: x + step, top: y - step, bottom: y + step };
  if (shape.matches("text")) return area(common(boxOf(shape), heart)) > 0;
  const [{ fill, stroke }, inward] = [styleOf(shape), shape.getScreenCTM().inverse()];
  return [heart.left, x, heart.right]
    .flatMap((u) => [heart.top, y, heart.bottom].map((v) => new DOMPoint(u, v)))
    .map((point) => point.matrixTransform(inward))
    .some(
      (point) =>
        (fill !== "none" && shape.isPointInFill(point)) ||
        (stroke !== "none" && shape.isPointInStroke(point)),
    );
}

/** All that shows. A modal dialog makes the rest inert, so then it is all that counts. */
function survey() {
  const [elements, texts] = [[], []];
  function visit(element) {
    const shows = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if ((!shows && styleOf(element).display !== "contents") || isOnlySpoken(element)) return;
    if (shows) elements.push(element);
    if (element.matches("svg, select, textarea")) return;
    for (const node of element.childNodes) {
      if (node instanceof Element) visit(node);
      else if (node instanceof Text && node.data.trim()) {
        const lines = linesOf(node, node.data.search(/\S/), node.data.trimEnd().length);
        if (lines.length) texts.push({ element, node, lines });
      }
    }
  }
  const root = [...document.querySelectorAll(":modal")].at(-1) ?? document.body;
  visit(root);
  // A target may be transparent, and lie over what is drawn for it.
  const targets = [...root.querySelectorAll(TARGETS)].filter(
    (one) => one.checkVisibility({ visibilityProperty: true }) && !lineage(one).some(isOnlySpoken),
  );
  const boards = elements.filter((one) => one.matches("svg") && one.querySelector("[data-cell]"));
  return { elements, texts, boards, targets };
}

/** Gives a function that scrolls everything back to where it is now. */
function bookmark({ elements }) {
  const all = [document.documentElement, ...elements];
  const places = all.map((one) => [one, one.scrollLeft, one.scrollTop]);
  return () => {
    for (const [one, left, top] of places) {
      if (one.scrollLeft !== left || one.scrollTop !== top) {
        one.scrollTo({ left, top, behavior: "instant" });
      }
    }
  };
}

const bringIntoView = (element) =>
  element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });

globalThis.sight = {
  ...{ area, around, boxOf, common, height, holds, middle, screenBox, width },
  ...{ containersOf, insideOf, isFilled, isFixed, isPainted, lineage, scrolls, styleOf },
  ...{ bookmark, bringIntoView, drawnBy, inSight, isTurned, linesOf, reachOf, survey },
  ...{ inks, shapesOf },
};
