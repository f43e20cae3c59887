import { ICONS } from '../../../assets/art/interface.ts';
import { topScores } from '../../entities/progress/save.ts';
import type { App } from '../app.ts';
import { FOLD } from '../layout.ts';
import type { ModeName } from '../modes.ts';
import { button, centred, label, type Menu } from './menu/menu.ts';
import { heading, notice, scoreRow } from './widgets.ts';

const ROW_HEIGHT = 50;
const ROWS_ABOVE_FOLD = 5;

export function scoresMenu(app: App, mode: ModeName): Menu {
  const scores = topScores(app.save.value, mode);
  const back = (): void => app.showStart();
  const rowPlace = (index: number) => centred(FOLD + (index - ROWS_ABOVE_FOLD) * ROW_HEIGHT, 420, ROW_HEIGHT);
  return {
    name: 'scores',
    title: 'Top scores',
    veiled: 'opaque',
    back,
    widgets: [
      ...heading(90, 'Top scores'),
      ...scores.flatMap((score, index) => scoreRow(rowPlace(index), index + 1, score)),
      ...(scores.length === 0
        ? [label(rowPlace(2), 'No runs yet. Go and hop!', 36, { colour: 'faded' })]
        : []),
      button(centred(760, 240, 80), { name: 'back', label: 'Back', icon: ICONS.back, action: back }),
      ...notice(app),
    ],
  };
}
