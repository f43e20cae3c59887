import messages from '../../../assets/text/en/common.json';
import { translator } from './translator.ts';

export const t = translator(messages);
