import { childOf, childrenOf, type XmlElement } from '../../../../platform/xml';
import { valueOf } from './package';

/** The maximum depth of style inheritance, which also breaks cycles. */
const MAX_ANCESTORS = 12;

/** Settings by name: those of a paragraph (`pPr`) or of a run of text (`rPr`). */
export type Settings = ReadonlyMap<string, XmlElement>;

const WANTED = new Set(
  'b i u strike dstrike vertAlign position highlight shd color vanish rFonts rStyle pStyle numPr outlineLvl ind'.split(
    ' ',
  ),
);

/** A later list's settings replace an earlier one's. */
export const settingsOf = (inherited: Settings[], own?: XmlElement): Settings =>
  new Map([
    ...inherited.flatMap((each) => [...each]),
    ...(own?.children ?? []).filter(({ name }) => WANTED.has(name)).map((each) => [each.name, each] as const),
  ]);

export interface Style {
  name: string;
  paragraph: Settings;
  run: Settings;
}

const NONE: Style = { name: '', paragraph: new Map(), run: new Map() };

/** Returns a function that finds a style by id, with its inherited settings. */
export function readStyles(styles?: XmlElement) {
  const byId = new Map(childrenOf(styles, 'style').map((style) => [style.attributes.styleId, style]));
  const resolved = new Map<string | undefined, Style>([[undefined, NONE]]);
  function styleOf(id?: string, depth = 0): Style {
    const [known, style] = [resolved.get(id), byId.get(id)];
    if (known || !style || depth > MAX_ANCESTORS) return known ?? NONE;
    const base = styleOf(valueOf(style, 'basedOn'), depth + 1);
    const own = {
      name: valueOf(style, 'name') ?? '',
      paragraph: settingsOf([base.paragraph], childOf(style, 'pPr')),
      run: settingsOf([base.run], childOf(style, 'rPr')),
    };
    resolved.set(id, own);
    return own;
  }
  const usual = [...byId.values()].find(
    ({ attributes }) => attributes.type === 'paragraph' && /1|true/.test(attributes.default ?? ''),
  );
  const defaults = settingsOf([], childOf(styles, 'docDefaults', 'rPrDefault', 'rPr'));
  const usualFont = settingsOf([defaults, styleOf(usual?.attributes.styleId).run]).get('rFonts')?.attributes
    .ascii;
  return { styleOf: (id?: string) => styleOf(id), usualFont };
}

export type Styles = ReturnType<typeof readStyles>;
