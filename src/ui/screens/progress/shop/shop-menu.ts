import { highlightArt, ICONS } from '../../../../../assets/art/interface.ts';
import { MENU_SOUNDS } from '../../../../../assets/sounds/menu.ts';
import { box, grow } from '../../../../engine/render/box.ts';
import { withPicks, type Save } from '../../../../entities/progress/save.ts';
import {
  attireOf,
  isBought,
  starsShort,
  WARES,
  withPurchase,
  withWorn,
  type Ware,
} from '../../../../entities/progress/wares.ts';
import type { Opening, Screen } from '../../../shell/navigation.ts';
import type { Needs } from '../../../shell/services.ts';
import { TitleScene, type Playground } from '../../../shell/title-scene.ts';
import { button, label, picture, type Choice, type Menu, type Widget } from '../../../widgets/menu/menu.ts';
import { backButton, buttonRow, heading, notice, saveProblem } from '../../../widgets/widgets.ts';
import { KIND_COLOURS, purseButton } from '../purse-widgets.ts';
import { loadWares, outfitOf } from '../wardrobe.ts';
import { articleTile } from './article-tile.ts';
import { ratesMenu } from './rates-menu.ts';
import { articlesOn, isOwned, SHELVES, type Article, type Shelf } from './shelves.ts';
import { t } from './text.ts';

type ShopNeeds = Needs<'nav' | 'save' | 'stage' | 'speaker'>;

const FITTING_ROOM: Playground = { ground: 350, hopHeight: 104, left: 130, right: 420 };
const COLUMNS = 3;
const NAME = box(40, 398, 210, 72);
const OFFER = box(256, 394, 274, 82);

/** `wanted` is the article to try on first. */
export async function openShop(needs: ShopNeeds, wanted?: string): Promise<Opening> {
  await loadWares(WARES.map(({ name }) => name));
  return () => new Shop(needs, wanted);
}

/** The hopper above wears whatever is tapped below. What is owned stays on, and the rest is only tried. */
class Shop implements Screen {
  readonly scene: TitleScene;
  private shelf: Shelf;
  private tried: string | undefined;
  private justBought: string | undefined;

  constructor(
    private readonly needs: ShopNeeds,
    wanted?: string,
  ) {
    const holdsWanted = (shelf: Shelf) =>
      articlesOn(shelf, needs.save.value).some(({ name }) => name === wanted);
    this.shelf = SHELVES.find(holdsWanted) ?? 'look';
    this.tried = wanted;
    const outfit = () => {
      const { shown } = this;
      return outfitOf({ ...attireOf(needs.save.value), ...(shown && { [shown.kind]: shown.name }) });
    };
    this.scene = new TitleScene(needs.stage, outfit, FITTING_ROOM);
  }

  readonly menu = (): Menu => {
    const { nav, save } = this.needs;
    const foot = notice(saveProblem(save));
    const { shown } = this;
    const height = foot.length > 0 ? 99 : 131;
    return {
      name: 'star-shop',
      title: t('title'),
      back: nav.back,
      focus: shown && `${shown.kind}-${shown.name}`,
      widgets: [
        backButton(nav.back),
        ...heading(4, t('title')),
        ...purseButton(save.value, {
          name: 'rates',
          label: t('rates'),
          action: () => nav.open(() => ratesMenu(nav.back)),
        }),
        ...(shown ? [label(NAME, shown.title, 46), ...this.offer(shown)] : []),
        ...buttonRow(
          486,
          70,
          SHELVES.map((shelf) => this.tab(shelf)),
        ),
        ...articlesOn(this.shelf, save.value).flatMap((article, index) =>
          articleTile(
            box(15 + (index % COLUMNS) * 171, 560 + Math.floor(index / COLUMNS) * height, 168, height - 1),
            article,
            { save: save.value, isTried: article.name === shown?.name, pick: () => this.pick(article) },
          ),
        ),
        ...foot,
      ],
    };
  };

  /** What is being tried, or else what is worn of this shelf, or else its first. */
  private get shown(): Article | undefined {
    const save = this.needs.save.value;
    const articles = articlesOn(this.shelf, save);
    return (
      articles.find(({ name }) => name === this.tried) ??
      articles.find(({ name, kind }) => name === attireOf(save)[kind]) ??
      articles[0]
    );
  }

  private tab(shelf: Shelf): Choice {
    const colour = shelf === 'prize' ? 'orange' : KIND_COLOURS[shelf];
    const turn = (): void => {
      this.shelf = shelf;
      this.needs.nav.refresh();
    };
    return {
      name: `shelf-${shelf}`,
      label: t(`shelf.${shelf}`),
      colour: shelf === this.shelf ? colour : 'white',
      action: turn,
    };
  }

  private offer(article: Article): Widget[] {
    const { name, title, kind, forSale, missions } = article;
    const save = this.needs.save.value;
    const offered = (choice: Omit<Choice, 'name'>): Widget[] => [button(OFFER, { name: 'offer', ...choice })];
    const said = (text: string, colour: 'green' | 'yellow'): Widget[] => {
      const swipe = grow(OFFER, -12);
      return [picture(swipe, highlightArt(swipe.width, swipe.height, colour)), label(swipe, text, 30)];
    };
    if (missions) return said(t('missions-short', { count: missions.left }), 'yellow');
    if (!forSale) {
      if (attireOf(save)[kind] !== name)
        return offered({ label: t('wear', { name: title }), action: () => this.pick(article) });
      return said(name === this.justBought ? t('bought') : t('on'), 'green');
    }
    const count = starsShort(save, forSale);
    if (count === 0)
      return offered({
        label: t('buy', { price: forSale.price }),
        icon: ICONS.star,
        colour: 'green',
        action: () => this.buy(forSale),
      });
    if (save.picks?.wish === name) return said(t('wished', { count }), 'yellow');
    return offered({ label: t('wish'), action: () => this.change((now) => withPicks(now, { wish: name })) });
  }

  private pick(article: Article): void {
    this.tried = article.name;
    if (isOwned(article)) this.change((save) => withWorn(save, article.kind, article.name));
    else this.needs.nav.refresh();
  }

  private buy(ware: Ware): void {
    const { save, speaker } = this.needs;
    this.tried = this.justBought = ware.name;
    this.change((now) => withPurchase(now, ware));
    if (isBought(save.value, ware)) speaker.play(MENU_SOUNDS.best);
  }

  private change(next: (save: Save) => Save): void {
    this.needs.save.update(next);
    this.needs.nav.refresh();
  }
}
