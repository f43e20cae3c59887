import messages from '../../../../../assets/text/en/saves.json';
import { translator } from '../../../text/translator.ts';

export const t = translator(messages);
