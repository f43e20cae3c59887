import messages from '../../../../assets/text/en/breakthrough.json';
import { translator } from '../../text/translator.ts';

export const t = translator(messages);
