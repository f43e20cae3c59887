/** Only Safari's installed apps have `standalone`, and only they are kept apart from the browser's storage and links. */
export const isApartFromBrowser = (): boolean => 'standalone' in navigator && navigator.standalone === true;
