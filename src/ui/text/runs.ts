import messages from '../../../assets/text/en/runs.json';
import { translator } from './translator.ts';

export const t = translator(messages);
