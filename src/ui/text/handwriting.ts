import { FONT } from '../../../assets/art/palette.ts';
import { Typeface } from '../../engine/render/typeface.ts';

export const HANDWRITING = new Typeface(FONT);
