import messages from '../../../assets/text/en/art.json';
import { translator } from './translator.ts';

export const t = translator(messages);
