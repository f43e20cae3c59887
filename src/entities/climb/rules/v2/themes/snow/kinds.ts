export interface SnowKinds {
  platform: 'ice' | 'eave';
  /** An icicle is only ever the cause of a lost heart. */
  monster: 'penguin' | 'snowman' | 'avalanche' | 'icicle';
  attack: 'icicle' | 'top-hat' | 'snowball';
}
