// Which screen each route of playing together leads to.
import { tidyCode } from '../../../entities/online/codes.ts';
import { linkRoute } from '../../shell/first-routes.ts';
import type { OnlineRoute, Opening } from '../../shell/navigation.ts';
import type { Needs } from '../../shell/services.ts';
import { refusal } from '../../widgets/message-menu.ts';
import { t } from '../text.ts';
import { boardScreen } from './board-menu.ts';
import { clubScreen } from './club-menu.ts';
import { clubsScreen, roomsScreen } from './door-menus.ts';
import { explainFailure } from './errands.ts';
import { hubScreen, welcomeScreen } from './hub-menu.ts';
import { membersScreen } from './members-menu.ts';
import type { OnlineNeeds } from './needs.ts';

export async function openOnline(
  services: Omit<OnlineNeeds, 'together'> & Needs<'together'>,
  route: OnlineRoute,
): Promise<Opening> {
  const { nav, together } = services;
  if (!together) return refusal(nav, '', t('no-server'));
  const needs = { ...services, together };
  if (route.to !== 'short' && !together.online.player) return () => welcomeScreen(needs, route);
  try {
    return await open(needs, route);
  } catch (error) {
    return refusal(nav, '', explainFailure(error));
  }
}

async function open(needs: OnlineNeeds, route: OnlineRoute): Promise<Opening> {
  const { online } = needs.together;
  switch (route.to) {
    case 'together':
      return () => hubScreen(needs);
    case 'boards':
      return () => boardScreen(needs, route.club);
    case 'clubs':
      return () => clubsScreen(needs);
    case 'invitation':
      return { to: 'club', code: (await online.call('joinClub', { code: route.code })).code };
    case 'club':
      return () => clubScreen(needs, route.code);
    case 'members':
      return () => membersScreen(needs, route.code);
    case 'projector': {
      const { projectorScreen } = await import('./projector.ts');
      return () => projectorScreen(needs, route.code);
    }
    case 'rooms':
      return () => roomsScreen(needs);
    case 'room': {
      const { roomScreen } = await import('../race/room-screen.ts');
      return () => roomScreen(needs, tidyCode(route.code));
    }
    case 'short':
      return linkRoute((await online.call('link', { id: route.id })).fragment);
  }
}
