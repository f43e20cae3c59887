import messages from '../../../../assets/text/en/bricks.json';
import { translator } from '../../text/translator.ts';

export const t = translator(messages);
