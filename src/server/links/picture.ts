// A preview's picture: the hopper and the title on squared paper, beside a score or a level's bricks.
import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, loadImage, type SKRSContext2D } from '@napi-rs/canvas';
import { readFile } from 'node:fs/promises';
import { FONT, PALETTE } from '../../../assets/art/palette.ts';
import words from '../../../assets/text/en/page.json' with { type: 'json' };
import { PICTURE_SIZE, scoreText } from './page.ts';
import type { Preview } from './preview.ts';

const { width: WIDTH, height: HEIGHT } = PICTURE_SIZE;
const SQUARE = 42;
const MARGIN_X = 2 * SQUARE;
const HOPPER = { x: 150, y: 200, side: 320 };
/** Where the score or the level goes, by its centre. */
const SUBJECT = { x: 850, y: HEIGHT / 2, width: 580, height: 520 };
/** Of a brick's height to its width, at most. */
const BRICK_ASPECT = 0.72;

const { resolve } = createRequire(import.meta.url);
GlobalFonts.registerFromPath(
  resolve('@fontsource/patrick-hand/files/patrick-hand-latin-400-normal.woff2'),
  FONT,
);
// An SVG is made into pixels at the size that it names.
const icon = (await readFile(resolve('#icon'), 'utf8')).replace(
  / (width|height)="\d+"/g,
  ` $1="${HOPPER.side}"`,
);
const hopper = await loadImage(Buffer.from(icon));

export function drawPreview({ score, grid }: Preview): Promise<Buffer> {
  const canvas = createCanvas(WIDTH, HEIGHT);
  const context = canvas.getContext('2d');
  Object.assign(context, { textAlign: 'center', lineJoin: 'round', strokeStyle: PALETTE.ink, lineWidth: 6 });
  drawPaper(context);
  const middle = HOPPER.x + HOPPER.side / 2;
  write(context, words.title, middle, 160, 130);
  context.drawImage(hopper, HOPPER.x, HOPPER.y);
  drawSlab(context, PALETTE.green, [middle - 150, HOPPER.y + HOPPER.side + 22, 300, 48], 24);
  if (grid) drawBricks(context, grid);
  else drawScore(context, score ?? 0);
  return canvas.encode('png');
}

function drawPaper(context: SKRSContext2D): void {
  context.fillStyle = PALETTE.paper;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.fillStyle = PALETTE.grid;
  for (let x = SQUARE; x < WIDTH; x += SQUARE) context.fillRect(x, 0, 2, HEIGHT);
  for (let y = SQUARE; y < HEIGHT; y += SQUARE) context.fillRect(0, y, WIDTH, 2);
  context.fillStyle = PALETTE.pink;
  context.fillRect(MARGIN_X - 1, 0, 4, HEIGHT);
}

function write(context: SKRSContext2D, text: string, x: number, y: number, size: number): void {
  context.font = `${size}px "${FONT}"`;
  context.fillStyle = PALETTE.ink;
  context.fillText(text, x, y, SUBJECT.width - 60);
}

function drawSlab(
  context: SKRSContext2D,
  colour: string,
  box: [number, number, number, number],
  radius: number,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(...box, radius);
  context.fill();
  context.stroke();
}

function drawScore(context: SKRSContext2D, score: number): void {
  context.translate(SUBJECT.x, SUBJECT.y);
  context.rotate(-0.06);
  drawSlab(context, PALETTE.yellow, [-SUBJECT.width / 2, -130, SUBJECT.width, 260], 36);
  // The face has no thin space.
  write(context, scoreText(score).replace(/\s/g, ' '), 0, 60, 190);
}

function drawBricks(context: SKRSContext2D, { columns, cells }: NonNullable<Preview['grid']>): void {
  const rows = cells.map(([, row]) => row);
  const [first, past] = [Math.min(...rows), Math.max(...rows) + 1];
  const width = SUBJECT.width / columns;
  const height = Math.min(width * BRICK_ASPECT, SUBJECT.height / (past - first));
  const [left, top] = [SUBJECT.x - SUBJECT.width / 2, SUBJECT.y - (height * (first + past)) / 2];
  context.lineWidth = Math.min(4, height / 8);
  for (const [column, row, colour] of cells)
    drawSlab(context, colour, [left + column * width, top + row * height, width, height], height / 6);
}
