export interface BlueprintKinds {
  platform: 'belt' | 'gear' | 'switch';
  monster: 'compass' | 'tape' | 'crane';
  attack: 'lead' | 'blade' | 'girder' | 'wrecking-ball';
}
