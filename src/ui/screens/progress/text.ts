import messages from '../../../../assets/text/en/progress.json';
import { translator } from '../../text/translator.ts';

export const t = translator(messages);
