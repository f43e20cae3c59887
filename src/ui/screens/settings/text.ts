import messages from '../../../../assets/text/en/settings.json';
import { translator } from '../../text/translator.ts';

export const t = translator(messages);
