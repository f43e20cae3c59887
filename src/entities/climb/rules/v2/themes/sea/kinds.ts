export interface SeaKinds {
  platform: 'bubble';
  monster: 'puffer' | 'eel' | 'octopus';
  attack: 'arm';
}
