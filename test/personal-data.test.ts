import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { PERSONAL_DATA_BY_AREA } from '#functions/accounts/privacy/declarations';
import { inPackage } from '#infra/package-root';

const STORE_NOTHING = [
  'entries',
  'migrations',
  'accounts/privacy',
  'admin/dashboard',
  'discovery/faculty',
  'discovery/pages',
  'discovery/recommendations',
  'teaching/roster',
];

const UNDIVIDED = ['entries', 'finance', 'migrations', 'platform'];

const AREAS = readdirSync(inPackage('functions')).flatMap((part) =>
  UNDIVIDED.includes(part)
    ? part
    : readdirSync(inPackage('functions', part)).map((area) => `${part}/${area}`),
);

/** The item types named by an area's files that write to the table. */
function typesStoredBy(area) {
  const types = readdirSync(inPackage(`functions/${area}`), { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .map((file) => readFileSync(inPackage(`functions/${area}/${file}`), 'utf8'))
    .filter((source) => /(?<![.\w])(put|update)\(/.test(source))
    .flatMap((source) => Array.from(source.matchAll(/\btype: '(\w+)'/g), ([, type]) => type));
  return new Set(types);
}

it.each(AREAS)('%s declares each item type that it stores, and no other', (area) => {
  expect(
    area in PERSONAL_DATA_BY_AREA,
    'Add a personal-data.ts, and name it in privacy/declarations.ts',
  ).toBe(!STORE_NOTHING.includes(area));
  const {
    own = {},
    elsewhere = [],
    retained = [],
    impersonal = [],
    erase,
  } = PERSONAL_DATA_BY_AREA[area] ?? {};
  expect(new Set([...Object.keys(own), ...elsewhere, ...retained, ...impersonal])).toEqual(
    typesStoredBy(area),
  );
  expect(elsewhere.length === 0 || !!erase).toBe(true);
});
