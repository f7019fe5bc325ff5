import { minBy } from "../lists";
import { type Cell, neighbour, SIDES } from "./cells";

/** A place on the board, where a cell's side is 1. */
export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const ROOT3 = Math.sqrt(3);

/** Where cells are drawn. A cell's side `n` runs from its corner `n` to the next. */
export class Layout {
  constructor(private readonly tilt: number) {}

  readonly centre = ([q, r]: Cell): Point =>
    rotate({ x: 1.5 * q, y: ROOT3 * (r + q / 2) }, this.tilt);

  corner(cell: Cell, corner: number, radius = 1): Point {
    return shift(this.centre(cell), rotate({ x: radius, y: 0 }, this.tilt + 60 * corner));
  }

  /** From a cell's centre towards the middle of a side. */
  outward(side: number): Point {
    return rotate({ x: 1, y: 0 }, this.tilt + 30 + 60 * side);
  }

  hexagon(cell: Cell, radius = 1): string {
    return polygon(SIDES.map((corner) => this.corner(cell, corner, radius)));
  }

  cellAt(point: Point): Cell {
    const { x, y } = rotate(point, -this.tilt);
    const near: Cell = [Math.round(x / 1.5), Math.round(y / ROOT3 - x / 3)];
    const around = [near, ...SIDES.map((side) => neighbour(near, side))];
    return minBy(around, (cell) => distance(this.centre(cell), point)) ?? near;
  }

  /** The box round the cells' centres, widened on every side. */
  box(cells: readonly Cell[], margin: number): Box {
    const xs = cells.map((cell) => this.centre(cell).x);
    const ys = cells.map((cell) => this.centre(cell).y);
    const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
    const [right, bottom] = [Math.max(...xs) + margin, Math.max(...ys) + margin];
    return { left, top, width: right - left, height: bottom - top };
  }
}

export const FLAT = new Layout(0);
export const POINTY = new Layout(-30);

export function rotate({ x, y }: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export function shift(from: Point, by: Point, times = 1): Point {
  return { x: from.x + by.x * times, y: from.y + by.y * times };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function centroid(points: readonly Point[]): Point {
  return points.reduce((sum, point) => shift(sum, point, 1 / points.length), { x: 0, y: 0 });
}

export function coordinates({ x, y }: Point): string {
  return `${Math.round(x * 1000) / 1000} ${Math.round(y * 1000) / 1000}`;
}

export function polyline(points: readonly Point[]): string {
  return `M${points.map(coordinates).join("L")}`;
}

export function polygon(points: readonly Point[]): string {
  return `${polyline(points)}Z`;
}

export function viewBox({ left, top, width, height }: Box): string {
  return `${left} ${top} ${width} ${height}`;
}

/** The square round the origin that reaches this far on every side. */
export function square(radius: number): Box {
  return { left: -radius, top: -radius, width: 2 * radius, height: 2 * radius };
}
