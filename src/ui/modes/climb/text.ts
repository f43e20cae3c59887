import messages from '../../../../assets/text/en/climb.json';
import { translator } from '../../text/translator.ts';

export const t = translator(messages);
