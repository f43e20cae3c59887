import { cpuCanvas } from './cpu-canvas.ts';

/** Large enough that hinting does not change a width. */
const RULER_SIZE = 100;
const STARTS_ON_RIGHT = /^\P{L}*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;

/** A font family, and the device's own fonts for the letters that it lacks. */
export class Typeface {
  private ruler: CanvasRenderingContext2D | undefined;
  private readonly advances = new Map<string, number>();

  constructor(private readonly family: string) {}

  widthOf(text: string, size: number): number {
    this.ruler ??= Object.assign(cpuCanvas(1, 1), { font: this.at(RULER_SIZE) });
    return (this.ruler.measureText(text).width * size) / RULER_SIZE;
  }

  /** The width of one letter at size 1, which is measured only once. */
  advanceOf(letter: string): number {
    const advance = this.advances.get(letter) ?? this.widthOf(letter, 1);
    this.advances.set(letter, advance);
    return advance;
  }

  /** Call when the family has gained or lost a face. */
  forgetWidths(): void {
    this.advances.clear();
    this.ruler = undefined;
  }

  /** Readies `context` to write `text`, in the direction of its first letter. */
  prepare(context: CanvasRenderingContext2D, text: string, size: number): void {
    context.font = this.at(size);
    context.direction = STARTS_ON_RIGHT.test(text) ? 'rtl' : 'ltr';
    context.textAlign = 'center';
  }

  private at(size: number): string {
    return `${size}px "${this.family}", sans-serif`;
  }
}
