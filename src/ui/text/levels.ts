import messages from '../../../assets/text/en/levels.json';
import { translator } from './translator.ts';

export const t = translator(messages);
