import messages from '../../../../../assets/text/en/notebook.json';
import { translator } from '../../../text/translator.ts';

export const t = translator(messages);
