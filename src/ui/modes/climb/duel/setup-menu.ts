import { portrait } from '../../../../../assets/art/climb/hopper.ts';
import { CUP, headBounceArt } from '../../../../../assets/art/duel/index.ts';
import { PRANK_ART } from '../../../../../assets/art/duel/pranks.ts';
import { ICONS } from '../../../../../assets/art/interface.ts';
import {
  featOfBeating,
  PRANK_KINDS,
  STRENGTHS,
  type Strength,
} from '../../../../entities/climb/duel/kinds.ts';
import { featOf } from '../../../../entities/progress/save.ts';
import type { Opening } from '../../../shell/navigation.ts';
import type { Needs } from '../../../shell/services.ts';
import { button, stackedButton } from '../../../widgets/buttons.ts';
import {
  badged,
  column,
  equalCells,
  gap,
  picture,
  spring,
  wide,
  type Block,
} from '../../../widgets/layout/blocks.ts';
import { label } from '../../../widgets/layout/label.ts';
import type { Choice, Menu } from '../../../widgets/menu/menu.ts';
import { entry, FADED, pageMenu, remark } from '../../../widgets/widgets.ts';
import { seatsOf } from './seats.ts';
import { t } from './text.ts';

const BOT_COLOURS = { easy: 'green', medium: 'yellow', hard: 'pink' } as const;

/** Whom to play, and what the two can do to each other. */
export function openDuel({ nav, save }: Needs<'nav' | 'save'>): Opening {
  const play = (bot?: Strength) => () =>
    nav.go({ to: 'run', request: { mode: 'duel', start: bot && { bot } } });

  const botButton = (bot: Strength): Block => {
    const [, { name, costume }] = seatsOf(bot);
    const choice = {
      name: bot,
      label: name,
      spoken: t('bot.spoken', { name, strength: t(bot) }),
      colour: BOT_COLOURS[bot],
      icon: portrait(costume),
      action: play(bot),
    };
    const cup = featOf(save.value, featOfBeating(bot)) > 0 && picture(CUP, 52, t('bot.beaten', { name }));
    return column(badged(stackedButton(choice, 134), 'right', cup), label(t(bot), 27, FADED), spring);
  };

  const menu = (): Menu => {
    const [left, right] = seatsOf('friend');
    const friend: Choice = {
      name: 'friend',
      label: t('friend'),
      colour: 'blue',
      icon: ICONS['mode-duel'],
      action: play(),
    };
    return pageMenu({
      name: 'duel',
      title: t('title'),
      colour: 'violet',
      back: nav.back,
      body: [
        column(remark(t('goal')), gap(6), wide(420, button(friend, 108))),
        column(label(t('or-bot'), 29), equalCells(STRENGTHS.map(botButton))),
        entry(headBounceArt(left.costume, right.costume), t('bounce'), t('bounce.help')),
        column(
          label(t('balloons'), 29, { colour: 'hopper' }),
          PRANK_KINDS.map((kind) => [gap(4), entry(PRANK_ART[kind], t(kind), t(`${kind}.help`))]),
        ),
      ],
    });
  };
  return () => ({ menu, topic: { mode: 'duel' } });
}
