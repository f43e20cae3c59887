export interface SpaceKinds {
  platform: 'planet';
  monster: 'puller' | 'blinker' | 'invader' | 'mother-ship';
  attack: never;
}
