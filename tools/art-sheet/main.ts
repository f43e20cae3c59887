import '@fontsource/patrick-hand/latin-400.css';
import { BREAKTHROUGH_ART } from '../../assets/art/breakthrough/index.ts';
import { PERK_ART } from '../../assets/art/breakthrough/perks.ts';
import { BRICKS_ART } from '../../assets/art/bricks/index.ts';
import { MACHINERY_ART } from '../../assets/art/bricks/machinery.ts';
import { PACE_ART } from '../../assets/art/bricks/pace.ts';
import { CHAPTER_ART } from '../../assets/art/climb/chapters.ts';
import { CLIMB_ART } from '../../assets/art/climb/index.ts';
import { COMMON_ART } from '../../assets/art/common.ts';
import { buttonArt, cardArt, focusRingArt, highlightArt, ICONS } from '../../assets/art/interface.ts';
import { FONT } from '../../assets/art/palette.ts';
import type { Art, Drawing } from '../../src/engine/render/drawing.ts';
import { SCENES as THEME_SCENES } from '../../src/ui/modes/climb/themes/scenes.ts';
import { SCENES } from './scene.ts';

const SHEETS: Record<string, Art> = {
  climb: CLIMB_ART,
  chapters: CHAPTER_ART,
  bricks: BRICKS_ART,
  pace: PACE_ART,
  machinery: MACHINERY_ART,
  breakthrough: BREAKTHROUGH_ART,
  perks: PERK_ART,
  common: COMMON_ART,
  icons: ICONS,
  interface: {
    'large button': buttonArt(440, 120, 'green'),
    button: buttonArt(210, 76, 'pink'),
    'small button': buttonArt(68, 68, 'white'),
    'focus ring': focusRingArt(226, 92),
    card: cardArt(400, 220, 'white'),
    highlight: highlightArt(300, 64, 'yellow'),
  },
  scenes: SCENES,
};

const zoom = Number(new URLSearchParams(location.search).get('zoom') ?? 1);

function touchesEdge(context: CanvasRenderingContext2D): boolean {
  const { width, height } = context.canvas;
  const edges = [
    context.getImageData(0, 0, width, 1),
    context.getImageData(0, height - 1, width, 1),
    context.getImageData(0, 0, 1, height),
    context.getImageData(width - 1, 0, 1, height),
  ];
  return edges.some(({ data }) => data.some((value) => value > 0));
}

function figureOf(name: string, { width, height, paint, bleeds }: Drawing): HTMLElement {
  const density = zoom * devicePixelRatio;
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width * density);
  canvas.height = Math.ceil(height * density);
  canvas.style.width = `${width * zoom}px`;
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser has no 2D canvas.');
  context.setTransform(density, 0, 0, density, canvas.width / 2, canvas.height / 2);
  paint(context);

  const caption = document.createElement('figcaption');
  caption.textContent = name;
  caption.classList.toggle('cut-off', !bleeds && !(name in SCENES) && touchesEdge(context));
  const figure = document.createElement('figure');
  figure.append(canvas, caption);
  return figure;
}

for (const [name, scene] of Object.entries(THEME_SCENES)) {
  await scene.load();
  SHEETS[name] = scene.value?.art ?? {};
}
await document.fonts.load(`16px "${FONT}"`);
for (const [title, art] of Object.entries(SHEETS)) {
  const section = document.createElement('section');
  section.id = title;
  const heading = document.createElement('h2');
  heading.textContent = title;
  section.append(heading, ...Object.entries(art).map(([name, drawing]) => figureOf(name, drawing)));
  document.body.append(section);
}
