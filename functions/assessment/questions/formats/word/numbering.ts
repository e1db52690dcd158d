/** Word's automatic numbers, which are not in a document's text. */
import { childOf, childrenOf, type XmlElement } from '../../../../platform/xml';
import { valueOf } from './package';

export const BULLET = '• ';

const LEVELS = 9;
const ROMAN_UNITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];

const letter = (count: number) => String.fromCharCode(97 + ((count - 1) % 26));
const roman = (count: number) =>
  count < 40 ? 'x'.repeat(count / 10) + ROMAN_UNITS[count % 10] : String(count);

const FORMATS = new Map<string | undefined, (count: number) => string | undefined>([
  ['lowerLetter', letter],
  ['upperLetter', (count) => letter(count).toUpperCase()],
  ['lowerRoman', roman],
  ['upperRoman', (count) => roman(count).toUpperCase()],
  // The standard has these two names the wrong way round.
  ['hindiVowels', (count) => String.fromCharCode(0x914 + count)],
  ['hindiConsonants', (count) => String.fromCharCode(0x904 + count)],
  ['none', () => ''],
]);

const countIn = (written?: string) => (/^\d{1,6}$/.test(written ?? '') ? Number(written) : undefined);

function readLevel(level?: XmlElement) {
  return {
    start: countIn(valueOf(level, 'start')) ?? 1,
    format: valueOf(level, 'numFmt'),
    pattern: (valueOf(level, 'lvlText') ?? '').slice(0, 50),
    style: valueOf(level, 'pStyle'),
    neverRestarts: valueOf(level, 'lvlRestart') === '0',
  };
}

const byLevel = (elements: XmlElement[]) =>
  Array.from({ length: LEVELS }, (_, at) =>
    elements.find(({ attributes }) => Number(attributes.ilvl) === at),
  );

/** Returns a stateful function that numbers paragraphs in order. */
export function readNumbering(numbering?: XmlElement) {
  const definitions = childrenOf(numbering, 'abstractNum').map((definition) => ({
    id: definition.attributes.abstractNumId,
    defines: valueOf(definition, 'styleLink'),
    uses: valueOf(definition, 'numStyleLink'),
    levels: byLevel(childrenOf(definition, 'lvl')).map(readLevel),
    // Lists with the same definition share their counters.
    counts: [] as (number | undefined)[],
  }));
  const byId = new Map(definitions.map((each) => [each.id, each]));
  const byStyle = new Map(definitions.map((each) => [each.defines, each]));
  const lists = new Map(
    childrenOf(numbering, 'num').map((list) => {
      const own = byId.get(valueOf(list, 'abstractNumId'));
      const { levels = [], counts = [] } = (own?.uses ? byStyle.get(own.uses) : own) ?? {};
      const overrides = byLevel(childrenOf(list, 'lvlOverride'));
      const restarts = overrides.map((each) => countIn(valueOf(each, 'startOverride')));
      const overridden = levels.map((level, at) =>
        childOf(overrides[at], 'lvl') ? readLevel(childOf(overrides[at], 'lvl')) : level,
      );
      return [list.attributes.numId, { levels: overridden, counts, restarts }];
    }),
  );

  return function nextLabel(listId?: string, statedLevel?: string, style?: string) {
    const { levels = [], counts = [], restarts = [] } = (listId && lists.get(listId)) || {};
    const depth =
      countIn(statedLevel) ??
      Math.max(
        levels.findIndex((each) => style && each.style === style),
        0,
      );
    const level = levels[depth];
    if (!level) return '';
    counts[depth] = restarts[depth] ?? (counts[depth] ?? level.start - 1) + 1;
    restarts[depth] = undefined;
    for (const [at, deeper] of levels.entries())
      if (at > depth && !deeper.neverRestarts) counts[at] = undefined;
    if (level.format === 'bullet') return level.pattern.trim() && BULLET;
    const label = level.pattern.replace(/%([1-9])/g, (_, place: string) => {
      const { format, start = 1 } = levels[Number(place) - 1] ?? {};
      const count = counts[Number(place) - 1] ?? start;
      return FORMATS.get(format)?.(count) ?? String(count);
    });
    return label.trim() && `${label.trim()}${/^%\d$/.test(level.pattern.trim()) ? '.' : ''} `;
  };
}
