import { guardianPortrait } from '../../../assets/art/breakthrough/guardians.ts';
import { BRICKS_ART } from '../../../assets/art/bricks/index.ts';
import { MACHINERY_ART } from '../../../assets/art/bricks/machinery.ts';
import { HANDLE_ART } from '../../../assets/art/editor-tools.ts';
import type { Art } from '../../engine/render/drawing.ts';
import { GUARDIAN_NAMES, type GuardianName } from '../../entities/balls/kinds.ts';
import { lazyAtlas } from '../views/common-atlas.ts';

const PORTRAITS = Object.fromEntries(
  GUARDIAN_NAMES.map((name) => [`portrait-${name}`, guardianPortrait(name, 240, 160)]),
) as Art<`portrait-${GuardianName}`>;

export const editorAtlas = lazyAtlas({ ...BRICKS_ART, ...MACHINERY_ART, ...HANDLE_ART, ...PORTRAITS });

export type EditorFrames = ReturnType<typeof editorAtlas>['frames'];
