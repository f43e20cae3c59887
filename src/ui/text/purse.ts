import messages from '../../../assets/text/en/purse.json';
import { translator } from './translator.ts';

export const t = translator(messages);
