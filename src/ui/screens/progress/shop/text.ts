import messages from '../../../../../assets/text/en/shop.json';
import { translator } from '../../../text/translator.ts';

export const t = translator(messages);
