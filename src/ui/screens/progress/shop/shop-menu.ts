import { ICONS } from '../../../../../assets/art/interface.ts';
import type { Colour } from '../../../../../assets/art/palette.ts';
import { MENU_SOUNDS } from '../../../../../assets/sounds/menu.ts';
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
import type { Playground } from '../../../shell/title-places.ts';
import { TitleScene } from '../../../shell/title-scene.ts';
import { button, buttonRow } from '../../../widgets/buttons.ts';
import {
  cells,
  column,
  grid,
  high,
  padded,
  roomy,
  spring,
  type Block,
} from '../../../widgets/layout/blocks.ts';
import { label } from '../../../widgets/layout/label.ts';
import { span } from '../../../widgets/layout/span.ts';
import type { Choice, Menu } from '../../../widgets/menu/menu.ts';
import { marked, notice, pageMenu, saveProblem } from '../../../widgets/widgets.ts';
import { KIND_COLOURS, purseButton } from '../purse-widgets.ts';
import { loadWares, outfitOf } from '../wardrobe.ts';
import { articleTile } from './article-tile.ts';
import { ratesMenu } from './rates-menu.ts';
import { articlesOn, isOwned, SHELVES, type Article, type Shelf } from './shelves.ts';
import { t } from './text.ts';

type ShopNeeds = Needs<'nav' | 'save' | 'stage' | 'speaker'>;

const FITTING_ROOM: Playground = { ground: 350, hopHeight: 104, left: 130, right: 420 };
const COLUMNS = 3;
/** From the top of the sheet to under the platforms. */
const HEAD = span(384);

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
    const { shown } = this;
    const rates = { name: 'rates', label: t('rates'), action: () => nav.open(() => ratesMenu(nav.back)) };
    const tiles = articlesOn(this.shelf, save.value).map((article) =>
      articleTile(article, {
        save: save.value,
        isTried: article.name === shown?.name,
        pick: () => this.pick(article),
      }),
    );
    const page = pageMenu({
      name: 'star-shop',
      title: t('title'),
      veiled: false,
      corner: purseButton(save.value, rates),
      back: nav.back,
      focus: shown && `${shown.kind}-${shown.name}`,
      body: [
        shown && high(82, cells(padded([8, 0, 0], label(shown.title, 46)), roomy(280, this.offer(shown)))),
        column(
          buttonRow(
            70,
            SHELVES.map((shelf) => this.tab(shelf)),
          ),
          grid(COLUMNS, tiles),
        ),
      ],
      foot: notice(saveProblem(save)),
    });
    return { ...page, head: high(HEAD, column(page.head, spring)) };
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

  private offer(article: Article): Block {
    const { name, title, kind, forSale, missions } = article;
    const save = this.needs.save.value;
    const offered = (choice: Omit<Choice, 'name'>): Block => button({ name: 'offer', ...choice }, 82);
    const said = (text: string, colour: Colour): Block =>
      padded([8, 8, 8], high(58, marked(colour, label(text, 30))));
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
