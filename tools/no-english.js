// Selectors for ESLint's no-restricted-syntax. They find English that belongs in `assets/text`.

/** The places where a string is shown to the player. */
const SHOWN = `:matches(${[
  'CallExpression[callee.name=/^(label|heading|remark|notice)$/] > .arguments:first-child',
  'CallExpression[callee.name=/^(entry|figure)$/] > .arguments',
  "CallExpression[callee.property.name='draw']:matches([callee.object.name='font'], [callee.object.property.name='font']) > .arguments:nth-child(2)",
  "CallExpression[callee.property.name='say'] > .arguments:first-child",
  "CallExpression[callee.object.name='pen'][callee.property.name='write'] > .arguments:first-child",
  'Property[key.name=/^(label|backLabel|spoken|title|caption|subject|text|lines)$/] > .value',
].join(', ')})`;
const HOLDER = `${SHOWN}:matches(ConditionalExpression, LogicalExpression, ArrayExpression, TemplateLiteral)`;

const matching = (pattern) => `:matches(Literal[value=${pattern}], TemplateElement[value.raw=${pattern}])`;
const WORD = matching('/[A-Za-z]{2}/');
const SENTENCE = matching('/^[A-Z][a-z]* [a-z]|[a-z]{2} [a-z]+ [a-z]{2}/');
const CAPITALISED = matching('/^[A-Z][a-z]+[!?]?$/');

export const NO_ENGLISH = {
  selector: [
    `${SHOWN}${WORD}`,
    `${HOLDER} > ${WORD}`,
    `${HOLDER} > TemplateLiteral > ${WORD}`,
    // These two catch words on their way to a helper or kept in a constant. Thrown errors stay English.
    `CallExpression[callee.type='Identifier'] > ${CAPITALISED}`,
    `${SENTENCE}:not(NewExpression[callee.name=/Error$/] *)`,
  ].join(', '),
  message: 'Words that a player sees come from assets/text. See docs/text.md.',
};
