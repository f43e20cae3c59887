import messages from '../../../../assets/text/en/perks.json';
import { translator } from '../../text/translator.ts';

export const t = translator(messages);
