import messages from '../../../assets/text/en/effects.json';
import { translator } from './translator.ts';

export const t = translator(messages);
