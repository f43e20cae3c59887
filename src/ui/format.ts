const NUMBERS = new Intl.NumberFormat('en');
const DAYS = new Intl.DateTimeFormat('en', { day: 'numeric', month: 'short', year: 'numeric' });

export const formatNumber = (value: number): string => NUMBERS.format(value);

export const formatDay = (epochMs: number): string => DAYS.format(epochMs);
