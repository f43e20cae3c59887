import messages from '../../../../assets/text/en/paste.json';
import { translator } from '../../text/translator.ts';

export const t = translator(messages);
