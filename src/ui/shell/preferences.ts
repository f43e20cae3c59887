import type { Input } from '../../engine/host/input/input.ts';
import { onGesture } from '../../engine/host/lifecycle.ts';
import { reduceMotion } from '../../engine/host/motion.ts';
import { Signal } from '../../engine/host/signal.ts';
import type { Store } from '../../engine/host/store.ts';
import type { Stores } from '../../engine/host/stores.ts';
import { SAVE_FORMAT, type Save } from '../../entities/progress/save.ts';
import {
  ACTIONS,
  DIAL_STEPS,
  SETTINGS_FORMAT,
  type Action,
  type Settings,
} from '../../entities/progress/settings.ts';
import { site } from './site.ts';

/** What works whatever keys the player has chosen. */
const FIXED_CODES: Readonly<Record<Action, readonly string[]>> = {
  left: ['PadLeft'],
  right: ['PadRight'],
  fire: ['PadA', 'PadTrigger'],
  up: ['PadUp', 'PadB'],
  use: ['PadX'],
  pause: ['Escape', 'PadStart'],
  mute: [],
};

/** A browser's own, in CSS pixels, until its user asks for larger text. */
const USUAL_FONT_SIZE = 16;

const SILENT = { effects: 0, music: 0 };

/** A browser complains of a call before the first tap has ended. Firefox before 120 can't say if it has. */
const mayVibrate = ({ vibrate, userActivation }: Partial<Navigator>): boolean =>
  vibrate !== undefined && userActivation?.hasBeenActive !== false;

/** The player's settings, and what follows from them. */
export class Preferences {
  readonly store: Store<Settings>;
  /** Sent when the player changes a setting in this tab. */
  readonly changed = new Signal();
  /** Every key and pad button of each action. */
  readonly codes = { ...FIXED_CODES };
  /** The save holds whether sound is off. */
  private readonly save: Store<Save>;
  /** The site has turned the sound off, which is not stored. */
  private isHushed = site.muted ?? false;
  private readonly levels = { effects: 1, music: 1 };
  private readonly system = {
    reducesMotion: matchMedia('(prefers-reduced-motion: reduce)'),
    raisesContrast: matchMedia('(prefers-contrast: more)'),
  };

  constructor(
    stores: Stores,
    private readonly input: Input,
  ) {
    this.store = stores.of(SETTINGS_FORMAT);
    this.save = stores.of(SAVE_FORMAT);
    const apply = (): void => this.apply();
    this.store.changed.listen(apply);
    for (const query of Object.values(this.system)) query.addEventListener('change', apply);
    apply();
    // Permission for tilt lasts one visit, and only a tap may ask for it: the end of a swipe is turned down.
    const startTilt = (): void => void (this.value.steersByTilt && input.tilt.start());
    onGesture(startTilt);
    startTilt();
  }

  get value(): Settings {
    return this.store.value;
  }

  get isMuted(): boolean {
    return this.isHushed || this.save.value.muted;
  }

  /** From 0 to 1. */
  get volumes(): typeof SILENT {
    return this.isMuted ? SILENT : this.levels;
  }

  get isMotionReduced(): boolean {
    return this.value.isMotionReduced ?? this.system.reducesMotion.matches;
  }

  get isHighContrast(): boolean {
    return this.value.isHighContrast ?? this.system.raisesContrast.matches;
  }

  get isTextLarge(): boolean {
    return (
      this.value.isTextLarge ??
      parseFloat(getComputedStyle(document.documentElement).fontSize) > USUAL_FONT_SIZE
    );
  }

  change(changes: Partial<Settings>): void {
    this.store.update((settings) => ({ ...settings, ...changes }));
    this.changed.send();
  }

  toggleSound(): void {
    const muted = !this.isMuted;
    this.isHushed = false;
    this.save.update((save) => ({ ...save, muted }));
    this.changed.send();
  }

  hush(isHushed: boolean): void {
    this.isHushed = isHushed;
    this.changed.send();
  }

  /** Shakes the phone or the pad, whichever is in the player's hands. */
  vibrate(ms: number): void {
    if (!this.value.vibrates) return;
    const { device, gamepads } = this.input;
    if (device === 'gamepad') gamepads.rumble(ms);
    else if (mayVibrate(navigator)) navigator.vibrate(ms);
  }

  private apply(): void {
    const { keys, effectsVolume, musicVolume, steersByTilt } = this.value;
    for (const action of ACTIONS) {
      this.codes[action] = [...keys[action].flatMap((key) => key?.code ?? []), ...FIXED_CODES[action]];
    }
    // Squared, because the ear hears ratios.
    this.levels.effects = (effectsVolume / DIAL_STEPS) ** 2;
    this.levels.music = (musicVolume / DIAL_STEPS) ** 2;
    reduceMotion(this.isMotionReduced);
    document.documentElement.classList.toggle('high-contrast', this.isHighContrast);
    if (!steersByTilt) this.input.tilt.stop();
  }
}
