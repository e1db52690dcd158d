import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createTranslator, phrase } from '#shared/text/messages';
import { scratchFolder } from '#test/scratch';
import { findUntranslated, readStudentCode } from '#test/untranslated';
import { CATALOGUES, compileCatalogue, readCatalogue } from '../web/build/messages/catalogues';
import { extractMessages } from '../web/build/messages/extract';
import { parse } from '../web/build/messages/source';

it('marks every text that a student reads', () => {
  const code = readStudentCode();
  const found = [...code].flatMap(([file, tree]) =>
    findUntranslated(file, tree).map(({ text, why }) => `${file}: "${text}" ${why}`),
  );
  expect(code.size).toBeGreaterThan(500);
  expect(found).toEqual([]);
});

it.each([
  ['web/a.tsx', 'const A = () => <p>hello</p>'],
  ['web/a.tsx', 'const A = () => <i aria-label="close" />'],
  ['web/a.tsx', 'const a = (n) => notify(`You have ${n}`)'],
  ['web/a.tsx', "const A = t('Too early')"],
  ['web/a.tsx', "const a = (name = 'A teacher') => name"],
  ['functions/a.ts', "throw new ApiError(409, 'late', 'It is too late.')"],
  ['functions/a.ts', 'const message = `You may ask ${most} a day.`'],
  ['functions/a.ts', 'const card = { reason: `Next in ${name}` }'],
])('would notice the English in %s: %s', (file, code) => {
  expect(findUntranslated(file, parse(file, code))).toHaveLength(1);
});

it('has every message in Hindi, and nothing else. Run: npm run messages', () => {
  const hindi = Object.entries(readCatalogue(join(CATALOGUES, 'hi.json')));
  expect(hindi.flatMap(([id, text]) => (text ? id : [])).toSorted()).toEqual(extractMessages());
});

const LEFT = '{name} has {count, plural, one {# day} other {# days}} from {at, date, day}';

function compiled(...catalogues) {
  const files = catalogues.map((catalogue) => {
    const file = join(scratchFolder(), 'xx.json');
    writeFileSync(file, typeof catalogue === 'string' ? catalogue : `\uFEFF${JSON.stringify(catalogue)}`);
    return file;
  });
  return compileCatalogue(files);
}

it("translates with plurals, India's dates and digits, and corrections, and leaves users' text alone", () => {
  const { translate } = createTranslator(
    'hi',
    compiled(
      {
        [LEFT]: '{name} के पास {at, date, day} से {count, plural, one {# दिन है} other {# दिन हैं}}',
        Quiz: 'प्रश्नोत्तरी',
        Notes: '',
      },
      { Quiz: 'क्विज़', 'Our own tagline': 'हमारी टैगलाइन' },
    ),
  );
  const sent = phrase(LEFT, { name: '\\u0041 {x}', count: 120_000, at: Date.parse('2027-01-09T19:00Z') });
  expect(sent.english).toBe('\\u0041 {x} has 1,20,000 days from 10 January 2027');
  expect(translate(sent)).toBe('\\u0041 {x} के पास 10 जनवरी 2027 से 1,20,000 दिन हैं');
  expect(['Quiz', 'Our own tagline', 'Notes', 'Any {text}'].map((text) => translate(text))).toEqual([
    'क्विज़',
    'हमारी टैगलाइन',
    'Notes',
    'Any {text}',
  ]);
});

it.each([
  [{ 'Pay {price}': 'भुगतान करें' }, 'at "Pay {price}": It lacks {price}.'],
  [{ Pay: '<a>भुगतान</a>' }, 'The English has no <a>.'],
  [{ 'Pay {price}': '{price' }, 'at "Pay {price}"'],
  ['{ "Pay": "भुगतान", }', 'xx.json cannot be used'],
])('refuses the catalogue %j', (catalogue, message) => {
  expect(() => compiled(catalogue)).toThrow(message);
});
