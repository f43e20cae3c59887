import messages from '../../../assets/text/en/page.json';
import { translator } from './translator.ts';

export const t = translator(messages);
