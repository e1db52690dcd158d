import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { describe, expect, it } from 'vitest';
import { inPackage } from '#infra/package-root';

const MAY_IMPORT = {
  shared: ['shared'],
  web: ['web', 'shared'],
  functions: ['functions', 'shared'],
  infra: ['infra', 'functions', 'shared'],
  bin: ['bin', 'infra', 'functions', 'shared'],
};

/** An area calls those of earlier rows. To reach its own row or a later one, it enqueues a task. */
const ROWS = [
  ['platform'],
  ['account', 'catalog', 'coins', 'fuel', 'plans', 'coupons', 'notifications', 'site'],
  ['auth', 'careers', 'learning', 'comments', 'discovery', 'search', 'support', 'questions', 'orders'],
  ['certificates', 'revision', 'notebook', 'finance', 'importer', 'statistics'],
  ['grading'],
  ['recommendations', 'privacy', 'dashboard', 'people', 'migrations'],
];

const rowOf = (area) => ROWS.findIndex((row) => row.includes(area));

const TEXT_LIBRARIES = ['htmlparser2', 'katex', 'katex/contrib/mhchem', 'markdown-it'];

const mayUse = (area, library) => library === 'zod' || (area === 'text' && TEXT_LIBRARIES.includes(library));

/** Why one file may not import another (a path from the root, or a package's name), if it may not. */
function objection(from, to) {
  const [[side, area], [toSide, toArea, ...within]] = [from.split('/'), to.split('/')];
  if (!(toSide in MAY_IMPORT))
    return side === 'shared' && !mayUse(area, to) ? 'shared code is pure' : undefined;
  if (!MAY_IMPORT[side].includes(toSide)) return `${side} does not import ${toSide}`;
  if (from.startsWith('infra/aws/') && to.startsWith('infra/local/')) return 'nothing local is deployed';
  if (
    side === 'web' &&
    !from.startsWith('web/src/app/') &&
    from !== 'web/src/main.tsx' &&
    to.startsWith('web/src/app/')
  ) {
    return 'the app composes the features, not the other way';
  }
  if (/^web\/src\/(lib|ui)\//.test(from) && to.startsWith('web/src/features/'))
    return 'lib and ui serve the features';
  if (side !== 'functions' || toSide !== 'functions' || area === toArea || area === 'entries')
    return undefined;
  if (rowOf(toArea) < 0 || rowOf(toArea) >= rowOf(area))
    return `${toArea} is not in an earlier row than ${area}`;
  if (area === 'privacy' && within.join('/') === 'personal-data') return undefined;
  return toArea === 'platform' || ['', 'index'].includes(within.join('/'))
    ? undefined
    : 'go through its index';
}

function importsOf(file) {
  const specifiers = readFileSync(inPackage(file), 'utf8').matchAll(
    /(?:\bfrom |(?<!\.)\bimport\(?\s*)'([^']+)'/g,
  );
  return Array.from(specifiers, ([, specifier]) =>
    specifier.startsWith('.') ? posix.join(posix.dirname(file), specifier) : specifier.replace(/^#/, ''),
  );
}

const sources = ['bin', 'functions', 'infra', 'shared', 'web/src'].flatMap((folder) =>
  readdirSync(inPackage(folder), { recursive: true })
    .map((file) => join(folder, file).replaceAll('\\', '/'))
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file)),
);

describe('imports', () => {
  it('all run one way', () => {
    const edges = sources.flatMap((from) =>
      importsOf(from).map((to) => ({ from, to, why: objection(from, to) })),
    );
    expect(edges.length).toBeGreaterThan(sources.length);
    expect(edges.filter(({ why }) => why)).toEqual([]);
  });

  it.each([
    ['functions/catalog/store.ts', 'functions/learning'],
    ['functions/catalog/store.ts', 'functions/coins'],
    ['functions/learning/store.ts', 'functions/catalog/store'],
    ['functions/platform/caller.ts', 'functions/account'],
    ['functions/unlisted/store.ts', 'functions/platform/table'],
    ['functions/auth/get-me.ts', 'infra/config'],
    ['web/src/lib/api.ts', 'functions/catalog'],
    ['shared/time.ts', 'node:fs'],
  ])('would not let %s import %s', (from, to) => {
    expect(objection(from, to)).toBeDefined();
  });

  it('leave the environment to the runtime', () => {
    const readers = sources.filter(
      (file) =>
        file.startsWith('functions/') && readFileSync(inPackage(file), 'utf8').includes('process.env'),
    );
    expect(readers).toEqual(['functions/platform/runtime.ts']);
  });
});
