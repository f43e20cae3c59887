import messages from '../../../assets/text/en/editor.json';
import { translator } from '../text/translator.ts';

export const t = translator(messages);
