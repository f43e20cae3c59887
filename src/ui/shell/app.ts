import { Speaker } from '../../engine/host/audio/speaker.ts';
import { DEVICE } from '../../engine/host/environment.ts';
import { onFileBrought } from '../../engine/host/files.ts';
import { Input } from '../../engine/host/input/input.ts';
import { onFontArrived } from '../../engine/host/lifecycle.ts';
import { Rest } from '../../engine/host/rest.ts';
import { ScaleGovernor } from '../../engine/host/scale-governor.ts';
import { onTextPasted } from '../../engine/host/share.ts';
import { Signal } from '../../engine/host/signal.ts';
import { inSpareMoments } from '../../engine/host/spare-time.ts';
import { Stores } from '../../engine/host/stores.ts';
import { WakeLock } from '../../engine/host/wake-lock.ts';
import type { Stage } from '../../engine/render/stage.ts';
import { SAVE_FORMAT, type Save } from '../../entities/progress/save.ts';
import { UNFINISHED_FORMAT } from '../../entities/progress/unfinished-run.ts';
import { loadWorn, wornOutfit } from '../screens/progress/wardrobe.ts';
import { FIRST_USES } from '../text/format.ts';
import { HANDWRITING } from '../text/handwriting.ts';
import { MenuHost } from '../widgets/menu/menu-host.ts';
import { homeUrlOf, type Address } from './address.ts';
import { Desk } from './desk.ts';
import { Display } from './display.ts';
import { firstRoutes, linkRoute } from './first-routes.ts';
import type { LanguageSwitch } from './language-switch.ts';
import { Navigator } from './navigator.ts';
import { Preferences } from './preferences.ts';
import { loadRoute } from './routes.ts';
import type { NamedControl, PageScene } from './scene.ts';
import type { Services } from './services.ts';
import type { Splash } from './splash.ts';
import { TitleScene } from './title-scene.ts';
import { loadMode } from '../modes/catalog.ts';
import { MENU_SOUNDS } from '../../../assets/sounds/menu.ts';
import { withLocalStreak } from '../../entities/progress/daily.ts';
import type { Together, TogetherNeeds } from '../online/together.ts';

export type PageElements = Readonly<Record<'canvas' | 'safeArea' | 'menu' | 'desk', HTMLElement>>;

/** The render scale never leaves the page narrower than this many pixels. */
const MIN_PAGE_PIXELS = 400;

/** Makes the services, and draws what is on top of the stack: a scene, and perhaps a menu over it. */
export class App {
  readonly services: Services;
  /** Sent each frame after the scene has drawn, for whatever draws over it. */
  readonly drawn = new Signal<number>();
  /** Sent with the screen's name whenever that may have changed. */
  readonly shown = new Signal<string>();
  scene: PageScene;
  private readonly nav: Navigator;
  private readonly title: PageScene;
  private splash: Splash | undefined;
  private readonly menus: MenuHost;
  private readonly desk: Desk;
  private readonly rest = new Rest();
  private readonly governor = new ScaleGovernor();
  private readonly wakeLock = new WakeLock();

  constructor(
    stage: Stage,
    elements: PageElements,
    readonly address: Address,
    language: LanguageSwitch,
    connect?: (needs: TogetherNeeds) => Together,
  ) {
    const stores = new Stores();
    const save = stores.of(SAVE_FORMAT);
    const input = new Input(elements.canvas);
    const preferences = new Preferences(stores, input);
    const speaker = new Speaker(() => preferences.volumes);
    const display = new Display(stage, elements.canvas, elements.safeArea);
    const nav = (this.nav = new Navigator({
      window,
      homeUrl: homeUrlOf(location.href),
      home: { menu: () => undefined },
      load: (route) => loadRoute(this.services, route),
      addressChanged() {
        const link = linkRoute(location.hash);
        void nav.restore(link ? [link] : [], location.href);
      },
      changed: () => this.present(),
    }));
    this.services = {
      nav,
      stores,
      save,
      preferences,
      language,
      environment: DEVICE,
      input,
      speaker,
      stage,
      display,
      loadMode,
      together: connect?.({ nav, stores, environment: DEVICE, preferences }),
      botSkill: address.bot,
    };
    this.scene = this.title = new TitleScene(stage, () => wornOutfit(save.value));
    this.desk = new Desk(elements.desk, save);
    this.menus = new MenuHost(this.services, elements.menu, this.rest.wake);
    this.arrange();

    const rearrange = (): void => {
      display.measure();
      this.arrange();
      this.menus.arrange();
      nav.refresh();
      this.menus.catchUp();
    };
    window.addEventListener('resize', rearrange);
    stage.engine.onContextRestoredObservable.add(rearrange);
    const rewrite = (): void => {
      HANDWRITING.forgetWidths();
      stage.repaint();
      this.present();
    };
    onFontArrived(rewrite);
    language.changed.listen(rewrite);
    language.changed.listen(nav.refresh);
    onFileBrought((file) => this.takeFile(file));
    onTextPasted((text) => nav.go({ to: 'pasted', text }));
    this.listenToServices();
  }

  get screen(): string {
    return this.nav.menu?.name ?? this.scene.name;
  }

  controls(): NamedControl[] {
    return this.nav.menu ? this.menus.controls() : this.scene.controls();
  }

  /** Opens what the visit begins with. */
  async start(): Promise<void> {
    const { nav, address } = this;
    const { save, stores, environment } = this.services;
    const inLocalDays = (stored: Save): Save =>
      withLocalStreak(stored, environment.today(), -new Date().getTimezoneOffset() / 60);
    if (inLocalDays(save.value) !== save.value) save.update(inLocalDays);
    await this.dress();
    const unfinished = stores.of(UNFINISHED_FORMAT).value.run;
    await nav.restore(firstRoutes(address, location.hash, nav.rememberedRoutes, unfinished), location.href);
    inSpareMoments(FIRST_USES);
  }

  /** Lets the splash fade once the first screen lies whole beneath it. */
  takeOver(splash: Splash): void {
    this.splash = splash;
    this.menus.skipSlide();
  }

  frame(elapsedMs: number): void {
    const { input, stage, speaker } = this.services;
    input.gamepads.poll();
    const activity = this.nav.menu?.veiled === 'opaque' ? 'still' : this.scene.activity;
    if (activity !== 'still' || this.menus.isBusy) this.rest.wake();
    if (this.rest.isResting) return;
    this.wakeLock.want(activity === 'live');
    stage.setRenderScale(activity === 'live' ? this.governScale(elapsedMs) : 1);

    const isBeneathSplash = this.splash?.isUp === true;
    // The title holds the splash's pose until that has gone.
    this.scene.frame(isBeneathSplash && this.scene === this.title ? 0 : elapsedMs);
    this.drawn.send(elapsedMs);
    this.menus.frame(elapsedMs);
    stage.render();
    speaker.endFrame(elapsedMs);
    if (isBeneathSplash && this.menus.isPainted && stage.scene.isReady()) this.splash?.fade();
    // A frame drawn while a shader compiles is not the finished picture.
    if (activity === 'still' && stage.scene.isReady()) this.rest.note(elapsedMs);
  }

  private takeFile(file: File): void {
    if (!file.type.startsWith('image/')) this.nav.go({ to: 'file', file });
    else if (this.scene.takePicture) this.scene.takePicture(file);
    else this.nav.go({ to: 'editor', picture: file });
  }

  private listenToServices(): void {
    const { nav, input, preferences, speaker, save, stores } = this.services;
    input.deviceChanged.listen(() => this.arrange());
    input.keyboard.onPress(({ code }) => {
      this.rest.wake();
      // A pad's buttons send the page no events.
      speaker.unlock();
      if (!preferences.codes.mute.includes(code)) return;
      preferences.toggleSound();
      speaker.play(MENU_SOUNDS.press);
    });
    input.tilt.stateChanged.listen(nav.refresh);
    preferences.store.changed.listen(() => this.arrange());
    preferences.changed.listen(nav.refresh);
    save.changed.listen(() => {
      this.updateScene();
      void this.dress();
    });
    // Another tab's run is written every few seconds, and only one screen tells of it.
    stores.writtenElsewhere.listen((key) => {
      if (key !== UNFINISHED_FORMAT.key || this.screen === 'saves') nav.refresh();
    });
  }

  private present(): void {
    const { nav } = this;
    const scene = nav.screens.findLast((screen) => screen.scene)?.scene ?? this.title;
    if (scene === this.scene) this.updateScene();
    else {
      this.scene.hide?.();
      this.scene = scene;
      this.arrange();
    }
    this.menus.show(nav.top, nav.menu);
    this.shown.send(this.screen);
  }

  /** Fetches the art of what the save says is worn. */
  private async dress(): Promise<void> {
    if (await loadWorn(this.services.save.value)) this.updateScene();
  }

  /** The title's atlas changes with what its hopper wears. */
  private updateScene(): void {
    this.services.stage.useAtlas(this.scene.atlas);
    this.rest.wake();
    this.updateDesk();
  }

  private governScale(elapsedMs: number): number {
    const { display, stage } = this.services;
    this.governor.note(elapsedMs);
    const pagePixels = display.layout.page.place.width * stage.pixelRatio;
    return Math.max(this.governor.scale, Math.min(1, MIN_PAGE_PIXELS / pagePixels));
  }

  private updateDesk(): void {
    const { topic, run } = this.nav.screens.findLast((screen) => screen.topic) ?? {};
    this.desk.describe(topic, this.scene.keys, this.services.preferences.value);
    this.desk.follow(run);
  }

  private arrange(): void {
    const { display, stage, input } = this.services;
    this.rest.wake();
    const { place, scale } = this.scene.arrange(display.layout);
    stage.placePage(place, scale);
    stage.useAtlas(this.scene.atlas);
    this.desk.surround(place, input.wantsTouchButtons);
    this.updateDesk();
  }
}
