/** The code point ranges that each certificate font covers. A test checks them against the fonts. */
const RANGES = {
  latin: '41-7a aa-ff 131-131 152-153 2bb-2bc 2c6-2c6 300-301 303-304 308-309 323-323 329-329',
  'latin-ext':
    '100-130 132-151 154-2ba 2bc-2c1 2c7-2cc 2ce-2ee 300-301 303-304 308-309 323-323 329-329 1e00-1e9f 1ef2-1eff',
  devanagari: '2bc-2bc 900-97f',
  bengali: '2bc-2bc 951-952 980-9fe',
  tamil: 'b82-bd7',
  telugu: '951-952 c00-c5a c5d-c63',
  kannada: '951-952 c80-cd6 cdd-cf3',
  malayalam: '307-307 323-323 951-952 d00-d63 d7a-d7f',
  gujarati: '951-952 a81-ad0 ae0-ae3 af9-aff',
  gurmukhi: '951-952 a01-a5e a70-a75',
  oriya: 'b01-b71',
  vietnamese:
    '102-103 110-111 128-129 168-169 1a0-1a1 1af-1b0 300-301 303-304 308-309 323-323 329-329 1ea0-1ef9',
  cyrillic: '301-301 400-45f 490-491 4b0-4b1',
  greek: '370-3e1 3f0-3ff',
};

export const FONT_LETTERS = Object.values(RANGES).map(
  (ranges) => new RegExp(`^[${ranges.replace(/\w+/g, '\\u{$&}').replaceAll(' ', '')}]+$`, 'u'),
);
