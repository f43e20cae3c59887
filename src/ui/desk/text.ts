import messages from '../../../assets/text/en/desk.json';
import { translator } from '../text/translator.ts';

export const t = translator(messages);
