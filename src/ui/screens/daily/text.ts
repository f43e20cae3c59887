import messages from '../../../../assets/text/en/daily.json';
import { translator } from '../../text/translator.ts';

export const t = translator(messages);
