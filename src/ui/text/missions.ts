import messages from '../../../assets/text/en/missions.json';
import { translator } from './translator.ts';

export const t = translator(messages);
