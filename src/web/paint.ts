// A picture on a canvas, from the same figures as the SVG.
import type { Look, Picture } from "../core/frame.js";
import {
  arrowStrokes,
  channelsOf,
  digitOf,
  FIGURES,
  figuresOf,
  gridStroke,
  isLandmark,
  LANDMARK_PIXELS,
  OUTLINE,
  SMALLEST_FIGURE,
  type Stroke,
  tinyColour,
  UNIT,
} from "../render/figures.js";
import { type Camera, clamp } from "./camera.js";

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

function contextOf(canvas: OffscreenCanvas): OffscreenCanvasRenderingContext2D {
  return canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
}

function paintStrokes(context: Context, strokes: readonly Stroke[], ink: string): void {
  context.lineCap = context.lineJoin = "round";
  for (const { path, line, colour = ink, opacity = 1 } of strokes) {
    context.globalAlpha = opacity;
    context.fillStyle = context.strokeStyle = colour;
    context.lineWidth = line ?? 1;
    if (line === undefined) context.fill(new Path2D(path));
    else context.stroke(new Path2D(path));
  }
  context.globalAlpha = 1;
}

function spriteOf(look: Look, pixels: number): OffscreenCanvas {
  const sprite = new OffscreenCanvas(Math.ceil(pixels), Math.ceil(pixels));
  const context = contextOf(sprite);
  context.scale(sprite.width / UNIT, sprite.width / UNIT);
  paintStrokes(context, FIGURES[look.figure], look.ink);
  const digit = digitOf(look);
  if (digit) {
    Object.assign(context, { fillStyle: OUTLINE, font: `bold ${digit.size}px sans-serif`, textAlign: "center" });
    context.fillText(digit.text, digit.x, digit.y);
  }
  return sprite;
}

/** As a little-endian RGBA pixel. */
function pixelOf(hex: string): number {
  const [red, green, blue] = channelsOf(hex);
  return (255 << 24) | (blue << 16) | (green << 8) | red;
}

/** A pixel for each cell; where cells are tiny, with the marks in it. */
function cellImage({ view, grounds, ground, marks }: Picture, isTiny: boolean): OffscreenCanvas {
  const image = new ImageData(view.columns, view.rows);
  const pixels = new Int32Array(image.data.buffer);
  const colours = grounds.map((look) => pixelOf(isTiny ? tinyColour(look) : look.fill));
  for (let cell = 0; cell < ground.length; cell++) pixels[cell] = colours[ground[cell]];
  for (const { look, at } of isTiny ? marks : []) {
    const colour = pixelOf(look.ink);
    for (const cell of at) pixels[cell] = colour;
  }
  const canvas = new OffscreenCanvas(view.columns, view.rows);
  contextOf(canvas).putImageData(image, 0, 0);
  return canvas;
}

export function paint(canvas: HTMLCanvasElement, picture: Picture, camera: Camera): void {
  const { view } = picture;
  const density = window.devicePixelRatio;
  canvas.width = Math.round(camera.width * density);
  canvas.height = Math.round(camera.height * density);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const cell = camera.zoom * view.rowsPerCell;
  const isTiny = cell < SMALLEST_FIGURE;
  context.scale(density, density);
  context.translate((view.region.left - camera.x) * camera.zoom, (view.region.top - camera.y) * camera.zoom);
  context.scale(cell / UNIT, cell / UNIT);
  context.imageSmoothingEnabled = false;
  context.drawImage(cellImage(picture, isTiny), 0, 0, view.columns * UNIT, view.rows * UNIT);
  context.imageSmoothingEnabled = true;

  const sprites = new Map<Look, OffscreenCanvas>();
  const stamp = (look: Look, at: number, size: number): void => {
    const sprite = sprites.get(look) ?? spriteOf(look, (size / UNIT) * cell * density);
    sprites.set(look, sprite);
    // A figure larger than its cell is moved in from the board's edge, so that it shows whole.
    const corner = (index: number, count: number): number =>
      clamp((index + 0.5) * UNIT - size / 2, 0, count * UNIT - size);
    context.drawImage(
      sprite,
      corner(at % view.columns, view.columns),
      corner(Math.floor(at / view.columns), view.rows),
      size,
      size,
    );
  };
  if (isTiny) {
    for (const { look, at } of picture.marks) {
      if (isLandmark(look, at.length)) for (const index of at) stamp(look, index, (LANDMARK_PIXELS / cell) * UNIT);
    }
    return;
  }
  paintStrokes(context, [gridStroke(view)], "");
  for (const [look, at] of figuresOf(picture)) stamp(look, at, UNIT);
  for (const { look, from, to } of picture.arrows) paintStrokes(context, arrowStrokes(from, to, picture), look.ink);
}
