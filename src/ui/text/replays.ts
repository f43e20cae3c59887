import messages from '../../../assets/text/en/replays.json';
import { translator } from './translator.ts';

export const t = translator(messages);
