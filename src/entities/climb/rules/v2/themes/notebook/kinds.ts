export interface NotebookKinds {
  platform: never;
  monster: 'scribble' | 'snapper' | 'eraser';
  attack: 'staple' | 'crumb';
}
