// The ways into a run: a request, an address, and the run that was left unfinished.
import { twistOfRun } from '../../entities/daily/twists.ts';
import type { RunRequest } from '../../entities/progress/run-plan.ts';
import { findVersion, gameOf, unknownRules } from '../../entities/mode.ts';
import type { RunAddress } from '../shell/address.ts';
import type { Opening } from '../shell/navigation.ts';
import type { Needs } from '../shell/services.ts';
import { t } from '../text/runs.ts';
import { messageMenu } from '../widgets/message-menu.ts';
import type { ModeUi } from './mode-ui.ts';
import { RunScreen, type RunScreenNeeds } from './run-screen.ts';
import { Runner } from './runner.ts';
import { Session } from './session.ts';
import { waitingScreen } from './waiting.ts';
import { explain } from '../text/explain.ts';

export type OpenRunNeeds = RunScreenNeeds & Needs<'environment' | 'loadMode' | 'botSkill' | 'together'>;

export async function modeOf(
  { loadMode, together }: Needs<'loadMode' | 'together'>,
  { mode, rules, start }: Pick<RunRequest, 'mode' | 'rules' | 'start'>,
): Promise<ModeUi> {
  const ui = await loadMode(mode);
  if (!ui) throw unknownRules({ mode, rules: Number(rules) });
  const twist = twistOfRun({ start });
  if (start?.isRace) return (await import('../online/race/race-ui.ts')).asRace(ui, together);
  const own = twist ? (await import('../screens/daily/play/daily-ui.ts')).asDaily(ui, twist) : ui;
  return together?.dress(own) ?? own;
}

export async function openRun(
  needs: OpenRunNeeds,
  request: RunRequest,
  startsPaused = false,
): Promise<Opening> {
  const runner = new Runner(needs);
  const ui = await modeOf(needs, request);
  checkStart(ui, request);
  const { botSkill: skill } = needs;
  const bot = skill ? (await import('../../entities/catalog.ts')).findMode(request.mode) : undefined;
  if (!bot) await runner.prepare();
  return () => {
    const session = runner.start(ui.rules, request, skill !== undefined);
    const game = session.game as Parameters<NonNullable<typeof bot>['createBot']>[0];
    const bots =
      bot &&
      skill &&
      Array.from({ length: bot.players }, (_, player) => bot.createBot(game, { skill, player }));
    return new RunScreen(needs, { runner, ui, session, bots, startsPaused });
  };
}

/** Refuses a level that can't be played while that can still be told, and before the stored run makes way. */
function checkStart({ rules: mode }: ModeUi, { rules = 'newest', ...request }: RunRequest): void {
  const version = findVersion(mode, rules)?.version;
  if (request.start && version)
    gameOf(mode, { mode: request.mode, rules: version, seed: 0, start: request.start });
}

export async function openAddress(needs: OpenRunNeeds, address: RunAddress): Promise<Opening> {
  const { mode, seed, mayUseLaterRules } = address;
  const ui = await modeOf(needs, address);
  const start = ui.startFor?.(address, needs.save.value);
  if (typeof start === 'string') return { to: 'start', notice: start };
  const rules = (mayUseLaterRules && start && ui.leastRules?.(start)) ?? address.rules;
  if (findVersion(ui.rules, rules)) return openRun(needs, { mode, seed, rules, start });
  const known = ui.rules.versions.map(({ version }) => version).join(', ');
  return { to: 'start', notice: t('address.bad-rules', { known }) };
}

/** `next` is the run to start, paused, where none is unfinished. */
export async function openUnfinished(needs: OpenRunNeeds, next?: RunRequest): Promise<Opening> {
  const { nav } = needs;
  const runner = new Runner(needs);
  if (next) return openRun(needs, next, true);
  // Loaded first, so that a bad connection is not taken for a fault of the run's.
  await needs.loadMode(runner.unfinished?.mode ?? '');
  let session;
  try {
    session = await runner.resume(waitingScreen(nav, t('resume.waiting')));
  } catch (error) {
    const forget = (): void => {
      runner.forget();
      nav.back();
    };
    const message = { title: t('resume.failed'), subject: t('resume.subject'), lines: [explain(error)] };
    const offer = { name: 'forget', label: t('resume.forget'), action: forget };
    return { dialog: () => messageMenu({ ...message, offer, back: nav.back }) };
  }
  if (!(session instanceof Session)) return session && { to: 'start', notice: t('resume.entered') };
  const setup = { runner, session, ui: await modeOf(needs, session.plan), startsPaused: true };
  return () => new RunScreen(needs, setup);
}
