export interface MeadowKinds {
  platform: 'leaf' | 'mushroom';
  monster: 'frog' | 'pod' | 'pea' | 'swarm';
  attack: 'bee';
}
