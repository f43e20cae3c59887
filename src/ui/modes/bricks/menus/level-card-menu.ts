import { cardArt } from '../../../../../assets/art/interface.ts';
import { box, grow } from '../../../../engine/render/box.ts';
import type { Level } from '../../../../entities/bricks/levels/level.ts';
import type { App } from '../../../shell/app.ts';
import { shorten } from '../../../text/format.ts';
import { saveOwnLevel } from '../library.ts';
import { playLevel } from '../play-level.ts';
import { singleLevel } from '../playlist.ts';
import { levelThumbnail } from '../views/thumbnail.ts';
import { button, centred, label, picture, type Menu } from '../../../widgets/menu/menu.ts';
import { backButton, heading, notice } from '../../../widgets/widgets.ts';
import { editLevel } from './map-menu.ts';

/** One level by itself: from a link or, with an `id`, from the library. */
export interface LevelCard {
  readonly level: Level;
  readonly id?: string;
  readonly back: () => void;
  readonly news?: string;
}

export function showLevelCard(app: App, card: LevelCard): void {
  app.showMenu(() => levelCardMenu(app, card), 'bricks');
}

function levelCardMenu(app: App, card: LevelCard): Menu {
  const { level, id, back, news } = card;
  const exitFrom = () => ({ label: 'Back', action: () => showLevelCard(app, card) });
  const play = (): void => void playLevel(app, { playlist: singleLevel(level), index: 0, exitFrom });
  const keep = (): void => {
    const { id, problem } = saveOwnLevel(level);
    showLevelCard(app, { ...card, id, news: problem ?? 'It is in your library now.' });
  };
  const paper = centred(152, 380, 324);
  const frame = grow(paper, -30);
  return {
    name: 'shared-level',
    title: level.name,
    veiled: 'opaque',
    back,
    widgets: [
      ...heading(10, shorten(level.name || 'Untitled', 22), 'pink'),
      label(centred(104, 500, 44), level.author && `by ${shorten(level.author, 30)}`, 30, {
        colour: 'faded',
      }),
      picture(paper, cardArt(paper.width, paper.height, 'white')),
      picture(frame, levelThumbnail(level, frame.width, frame.height)),
      button(centred(530, 340, 110), { name: 'play', label: 'Play', colour: 'green', action: play }),
      button(id ? centred(670, 216, 80) : box(48, 670, 216, 80), {
        name: 'edit',
        label: 'Edit',
        colour: 'orange',
        action: () => editLevel(app, { level, id }),
      }),
      ...(id
        ? []
        : [button(box(276, 670, 216, 80), { name: 'keep', label: 'Keep', colour: 'blue', action: keep })]),
      backButton(back),
      ...notice(app, news),
    ],
  };
}
