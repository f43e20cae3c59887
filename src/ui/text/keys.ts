import messages from '../../../assets/text/en/keys.json';
import { translator } from './translator.ts';

export const t = translator(messages);
