export interface SkyKinds {
  platform: 'cloud' | 'balloon';
  monster: 'magpie' | 'huffer' | 'storm';
  attack: 'lightning';
}
