import { MENU_SOUNDS } from '../../../assets/sounds/menu.ts';
import { Speaker } from '../../engine/host/audio/speaker.ts';
import { Input } from '../../engine/host/input/input.ts';
import { measureViewport } from '../../engine/host/lifecycle.ts';
import { Rest } from '../../engine/host/rest.ts';
import { ScaleGovernor } from '../../engine/host/scale-governor.ts';
import { Signal } from '../../engine/host/signal.ts';
import { Store, writtenElsewhere } from '../../engine/host/store.ts';
import { WakeLock } from '../../engine/host/wake-lock.ts';
import type { Stage } from '../../engine/render/stage.ts';
import { SAVE_FORMAT, topScores } from '../../entities/progress/save.ts';
import { tableOf } from '../../entities/progress/totals.ts';
import { UNFINISHED_FORMAT } from '../../entities/progress/unfinished-run.ts';
import type { Address } from './address.ts';
import { layOut, type Layout } from '../layout.ts';
import { DEFAULT_MODE, MODES, type ModeName, type RunRequest } from '../modes/catalog.ts';
import { Preferences } from './preferences.ts';
import type { NamedControl, PageScene } from './scene.ts';
import { Desk } from './desk.ts';
import { MenuHost } from '../widgets/menu/menu-host.ts';
import type { Menu } from '../widgets/menu/menu.ts';
import { startMenu } from '../screens/start-menu.ts';
import { TitleScene } from './title-scene.ts';

export type PageElements = Readonly<Record<'canvas' | 'safeArea' | 'menu' | 'desk', HTMLElement>>;

const SILENT = { effects: 0, music: 0 };
/** The render scale never leaves the page narrower than this many pixels. */
const MIN_PAGE_PIXELS = 400;

/** The services that every screen shares, and the two things on show: a scene, and perhaps a menu over it. */
export class App {
  readonly save = new Store(SAVE_FORMAT);
  readonly speaker: Speaker = new Speaker(() => (this.save.value.muted ? SILENT : this.preferences.volumes));
  readonly input: Input;
  readonly preferences: Preferences;
  readonly menus: MenuHost;
  readonly rest = new Rest();
  /** Sent each frame after the scene has drawn, for whatever draws over it. */
  readonly drawn = new Signal<number>();
  layout: Layout;
  scene: PageScene;
  private readonly desk: Desk;
  private readonly governor = new ScaleGovernor();
  private readonly wakeLock = new WakeLock();
  private mode: ModeName = DEFAULT_MODE;

  constructor(
    readonly stage: Stage,
    private readonly elements: PageElements,
    readonly address: Address,
  ) {
    this.scene = new TitleScene(stage);
    this.input = new Input(elements.canvas);
    this.preferences = new Preferences(this.input);
    this.desk = new Desk(elements.desk);
    this.layout = this.measure();
    this.menus = new MenuHost(this, elements.menu);
    this.arrange();

    const rearrange = (): void => {
      this.layout = this.measure();
      this.arrange();
      this.menus.arrange();
    };
    window.addEventListener('resize', rearrange);
    this.input.deviceChanged.listen(() => this.arrange());
    this.input.keyboard.onPress(({ code }) => {
      this.rest.stir();
      // A pad's buttons send the page no events.
      this.speaker.unlock();
      if (this.preferences.codes.mute.includes(code)) this.toggleSound();
    });
    this.input.tilt.stateChanged.listen(() => this.menus.refresh());
    this.preferences.store.changed.listen(() => this.arrange());
    stage.engine.onContextRestoredObservable.add(rearrange);
    this.save.changed.listen(() => this.updateDesk());
    // Another tab's run is written every few seconds, and only one screen tells of it.
    writtenElsewhere.listen((key) => {
      if (key !== UNFINISHED_FORMAT.key || this.screen === 'saves') this.menus.refresh();
    });
  }

  get screen(): string {
    return this.menus.current?.name ?? this.scene.name;
  }

  controls(): NamedControl[] {
    return this.menus.current ? this.menus.controls() : this.scene.controls();
  }

  showStart(notice?: string): void {
    this.showMenu(() => startMenu(this, notice));
  }

  /** Leaves any run, and opens a menu on the title page. */
  showMenu(describe: () => Menu, mode = DEFAULT_MODE): void {
    if (!(this.scene instanceof TitleScene)) this.show(new TitleScene(this.stage), mode);
    this.mode = mode;
    this.updateDesk();
    this.menus.open(describe);
  }

  /** Goes on with code that loads on demand, or says that it did not arrive. */
  async load<Module>(loading: Promise<Module>, use: (module: Module) => void | Promise<void>): Promise<void> {
    await loading.then(use, () =>
      this.showStart("Part of the game didn't load. Check the connection and reload."),
    );
  }

  /** Opens straight into a run. */
  launch(mode: ModeName, request: RunRequest = {}): Promise<void> {
    return this.load(MODES[mode].load(), ({ launch }) => launch(this, request));
  }

  /** Opens a mode's own menu or, where it has none, a run. */
  enter(mode: ModeName): void {
    void this.load(MODES[mode].load(), ({ enter, launch }) => (enter ? enter(this) : launch(this, {})));
  }

  /** Turns to `scene`, with no menu over it. */
  show(scene: PageScene, mode: ModeName): void {
    this.scene.dispose?.();
    this.scene = scene;
    this.mode = mode;
    this.arrange();
    this.menus.close();
  }

  toggleSound(): void {
    const muted = !this.save.value.muted;
    this.save.update((save) => ({ ...save, muted }));
    this.speaker.play(MENU_SOUNDS.press);
    this.menus.refresh();
  }

  frame(elapsedMs: number): void {
    this.input.gamepads.poll();
    const activity = this.menus.current?.veiled === 'opaque' ? 'still' : this.scene.activity;
    if (activity !== 'still' || this.menus.isBusy) this.rest.stir();
    if (this.rest.isResting) return;
    this.wakeLock.want(activity === 'live');
    this.stage.setRenderScale(activity === 'live' ? this.governScale(elapsedMs) : 1);

    this.scene.frame(elapsedMs);
    this.drawn.send(elapsedMs);
    this.menus.frame(elapsedMs);
    this.stage.render();
    this.speaker.endFrame();
    // A frame drawn while a shader compiles is not the finished picture.
    if (activity === 'still' && this.stage.scene.isReady()) this.rest.note(elapsedMs);
  }

  private governScale(elapsedMs: number): number {
    this.governor.note(elapsedMs);
    const pagePixels = this.layout.page.place.width * this.stage.pixelRatio;
    return Math.max(this.governor.scale, Math.min(1, MIN_PAGE_PIXELS / pagePixels));
  }

  private updateDesk(): void {
    const { keys, isSlow } = this.preferences.value;
    const ranked = this.mode === 'duel' ? DEFAULT_MODE : this.mode;
    const title = `${isSlow ? 'Slow ' : ''}${MODES[ranked].title}`;
    const scores = topScores(this.save.value, tableOf(ranked, isSlow));
    this.desk.describe(this.scene.keys ?? MODES[this.mode].keys(keys), title, scores);
  }

  private measure(): Layout {
    const viewport = measureViewport(this.elements.canvas, this.elements.safeArea);
    this.stage.resize(viewport.width, viewport.height, viewport.pixelRatio);
    return layOut(viewport);
  }

  private arrange(): void {
    this.rest.stir();
    const { place, scale } = this.scene.arrange(this.layout);
    this.stage.placePage(place, scale);
    this.stage.useAtlas(this.scene.atlas);
    this.desk.surround(place, this.input.wantsTouchButtons);
    this.updateDesk();
  }
}
