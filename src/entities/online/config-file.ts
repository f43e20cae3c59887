/** Apart from its schema, which the page's first script has no room for. */
export const CONFIG_FILE = 'inkhop.config.json';
