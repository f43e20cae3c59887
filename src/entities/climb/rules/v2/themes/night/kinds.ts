export interface NightKinds {
  platform: 'lamp' | 'lantern' | 'candle' | 'roost';
  monster: 'moth' | 'cat' | 'ghost';
  attack: 'wisp';
}
