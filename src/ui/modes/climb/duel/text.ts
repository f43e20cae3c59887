import messages from '../../../../../assets/text/en/duel.json';
import { translator } from '../../../text/translator.ts';

export const t = translator(messages);
