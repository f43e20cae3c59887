import { portrait } from '../../../../../assets/art/climb/hopper.ts';
import { CUP, headBounceArt } from '../../../../../assets/art/duel/index.ts';
import { PRANK_ART } from '../../../../../assets/art/duel/pranks.ts';
import { ICONS } from '../../../../../assets/art/interface.ts';
import { box } from '../../../../engine/render/box.ts';
import type { Drawing } from '../../../../engine/render/drawing.ts';
import {
  featOfBeating,
  PRANK_KINDS,
  STRENGTHS,
  type Strength,
} from '../../../../entities/climb/duel/kinds.ts';
import { featOf } from '../../../../entities/progress/save.ts';
import type { Opening } from '../../../shell/navigation.ts';
import type { Needs } from '../../../shell/services.ts';
import { button, centred, label, picture, type Menu, type Widget } from '../../../widgets/menu/menu.ts';
import { backButton, heading } from '../../../widgets/widgets.ts';
import { seatsOf } from './seats.ts';
import { t } from './text.ts';

const BOT_COLOURS = { easy: 'green', medium: 'yellow', hard: 'pink' } as const;
const ROW_HEIGHT = 78;

const helpRow = (y: number, drawing: Drawing, name: string, help: string): Widget[] => [
  picture(box(22, y, 74, 74), drawing),
  label(box(108, y + 2, 420, 38), name, 31, { align: 'left' }),
  label(box(108, y + 38, 420, 32), help, 24, { align: 'left', colour: 'faded' }),
];

/** Whom to play, and what the two can do to each other. */
export function openDuel({ nav, save }: Needs<'nav' | 'save'>): Opening {
  const play = (bot?: Strength) => () =>
    nav.go({ to: 'run', request: { mode: 'duel', start: bot && { bot } } });

  const botButtons = (): Widget[] =>
    STRENGTHS.flatMap((bot, index) => {
      const [, { name, costume }] = seatsOf(bot);
      const x = 14 + index * 172;
      const cup = picture(box(x + 116, 306, 52, 52), CUP, t('bot.beaten', { name }));
      return [
        button(box(x, 312, 168, 134), {
          name: bot,
          label: name,
          spoken: t('bot.spoken', { name, strength: t(bot) }),
          colour: BOT_COLOURS[bot],
          icon: portrait(costume),
          action: play(bot),
        }),
        label(box(x, 444, 168, 34), t(bot), 27, { colour: 'faded' }),
        ...(featOf(save.value, featOfBeating(bot)) ? [cup] : []),
      ];
    });

  const menu = (): Menu => {
    const [left, right] = seatsOf('friend');
    return {
      name: 'duel',
      title: t('title'),
      veiled: 'opaque',
      focus: 'friend',
      back: nav.back,
      widgets: [
        backButton(nav.back),
        ...heading(14, t('title'), 'violet'),
        label(centred(108, 520, 38), t('goal'), 26, { colour: 'faded' }),
        button(centred(154, 420, 110), {
          name: 'friend',
          label: t('friend'),
          colour: 'blue',
          icon: ICONS['mode-duel'],
          action: play(),
        }),
        label(centred(268, 400, 40), t('or-bot'), 29),
        ...botButtons(),
        ...helpRow(500, headBounceArt(left.costume, right.costume), t('bounce'), t('bounce.help')),
        label(centred(586, 500, 42), t('balloons'), 29, { colour: 'hopper' }),
        ...PRANK_KINDS.flatMap((kind, row) =>
          helpRow(634 + row * ROW_HEIGHT, PRANK_ART[kind], t(kind), t(`${kind}.help`)),
        ),
      ],
    };
  };
  return () => ({ menu, topic: { mode: 'duel' } });
}
