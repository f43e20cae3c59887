import messages from '../../../assets/text/en/online.json';
import { translator } from '../text/translator.ts';

export const t = translator(messages);

/** The host may have hidden a name. */
export const nameOf = ({ name }: { readonly name: string }): string => name || t('nameless');
