/** The styles to copy into an SVG's attributes, since an image cannot use the page's sheets. */
const PAINT = [
  ...["fill", "fill-opacity", "opacity", "display", "font-size", "font-weight", "font-family"],
  ...["stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"],
  ...["text-anchor", "dominant-baseline"],
];

const WIDTH = 1080;
const MARGIN = 72;
const LINE = 84;
const TALLEST_BOARD = 860;
/** A note with more letters than this takes room from the name. */
const LONG_NOTE = 14;

export interface PosterLine {
  rank: string;
  tokens: SVGSVGElement[];
  name: string;
  note: string;
}

export interface Poster {
  /** An element in the page whose colours and font the poster takes. */
  theme: Element;
  title: string;
  headline: string;
  board: SVGSVGElement;
  lines: PosterLine[];
  footer: string;
}

async function imageOf(svg: SVGSVGElement, width: number, height: number) {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("*");
  svg.querySelectorAll("*").forEach((shape, index) => {
    const style = getComputedStyle(shape);
    for (const name of PAINT) {
      // Some browsers put the page's whole address before a paint's name.
      const value = style.getPropertyValue(name).replace(/^url\(.*#([\w-]+).*/, "url(#$1)");
      copies[index]?.setAttribute(name, value);
    }
  });
  copy.append(document.getElementById("paints")?.cloneNode(true) ?? "");
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

/** The final board above its ranking. */
export async function drawPoster(poster: Poster): Promise<HTMLCanvasElement> {
  const { theme, board, lines, footer } = poster;
  const style = getComputedStyle(theme);
  const inner = WIDTH - 2 * MARGIN;
  const { width, height } = board.viewBox.baseVal;
  const boardHeight = Math.round(Math.min(TALLEST_BOARD, (inner * height) / width));
  const [boardTop, linesTop] = [230, 270 + boardHeight];
  const footerTop = linesTop + LINE * lines.length;
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [WIDTH, footerTop + MARGIN + (footer ? LINE : -12)];
  const pen = canvas.getContext("2d");
  if (!pen) return canvas;
  const colour = (name: string) => style.getPropertyValue(`--${name}`);

  /** Text that is too long for its room shrinks, and past a point is squeezed. */
  const write = (text: string, ink: string, size: number, x: number, y: number, room = inner) => {
    const font = (pixels: number) => `600 ${pixels}px ${style.fontFamily}`;
    pen.font = font(size);
    pen.font = font(size * Math.max(0.6, Math.min(1, room / pen.measureText(text).width)));
    pen.fillStyle = colour(ink);
    pen.fillText(text, x, y, room);
  };

  pen.fillStyle = colour("ground");
  pen.fillRect(0, 0, canvas.width, canvas.height);
  [pen.textBaseline, pen.textAlign] = ["middle", "center"];
  write(poster.title, "soft", 34, WIDTH / 2, 76);
  write(poster.headline, "ink", 72, WIDTH / 2, 156);
  write(footer, "accent", 44, WIDTH / 2, footerTop + 54);
  pen.drawImage(await imageOf(board, inner, boardHeight), MARGIN, boardTop);
  for (const [index, { rank, tokens, name, note }] of lines.entries()) {
    const y = linesTop + LINE * (index + 0.5);
    pen.fillStyle = colour("card");
    pen.beginPath();
    pen.roundRect(MARGIN, y - 37, inner, 74, 20);
    pen.fill();
    for (const [place, token] of tokens.entries())
      pen.drawImage(await imageOf(token, 48, 48), MARGIN + 190 + 48 * place, y - 24);
    pen.textAlign = "left";
    write(rank, "soft", 36, MARGIN + 24, y, 150);
    const isLong = note.length > LONG_NOTE;
    write(name, "ink", 40, MARGIN + 210 + 48 * tokens.length, y, isLong ? 260 : 360);
    pen.textAlign = "right";
    write(note, "ink", 36, WIDTH - MARGIN - 24, y, isLong ? 330 : 230);
  }
  return canvas;
}
