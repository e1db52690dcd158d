import { existsSync, readdirSync, readFileSync } from 'node:fs';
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

const PARTS = [
  'accounts',
  'admin',
  'assessment',
  'commerce',
  'community',
  'content',
  'discovery',
  'finance',
  'learning',
  'teaching',
];

/** An area imports only from earlier layers. On the server, it reaches its own layer or a later one through a task. */
const LAYERS = {
  functions: [
    'platform',
    'commerce/caps commerce/plans teaching/doubts/in-use',
    'accounts/account assessment/questions content/catalog commerce/coins commerce/coupons commerce/fuel',
    'community/notifications',
    'commerce/products teaching/batches',
    'commerce/entitlements',
    'accounts/auth assessment/certificates assessment/library assessment/tests community/comments community/support content/media discovery/home discovery/site learning/items',
    'assessment/subjects',
    'accounts/people admin/statistics commerce/orders content/authoring discovery/careers discovery/faculty discovery/search learning/notebook learning/revision',
    'assessment/practice assessment/reports teaching/classes',
    'admin/dashboard assessment/grading content/import finance',
    'teaching/roster',
    'admin/export discovery/pages discovery/recommendations migrations teaching/announcements teaching/doubts',
    'accounts/privacy',
    'entries',
  ],
  web: [
    'lib',
    'ui',
    'content/catalog content/media',
    'discovery/site',
    'commerce/products',
    'accounts/auth admin/dashboard assessment/questions community/notifications finance learning/items learning/offline',
    'assessment/reports teaching/announcements teaching/doubts',
    'accounts/privacy accounts/settings commerce/plans community/comments content/authoring discovery/careers discovery/search learning/library learning/notebook learning/reading learning/revision',
    'commerce/orders content/import learning/lecture',
    'accounts/account community/support',
    'accounts/people assessment/grading commerce/coins commerce/fuel teaching/doubts/staff',
    'assessment/certificates assessment/practice teaching/classes teaching/roster',
    'assessment/tests teaching/batches',
    'learning/course',
    'assessment/quiz discovery/faculty',
    'discovery/home',
    'app',
    'main.tsx early.ts server',
  ],
};

const TEXT_LIBRARIES = [
  '@lingui/core',
  '@lingui/message-utils/compileMessage',
  'htmlparser2',
  'katex',
  'katex/contrib/mhchem',
  'markdown-it',
];

const sideOf = (path) => path.split('/')[0];

function placeOf(path) {
  const within = `${path.replace(/^(functions|web\/src(\/features)?)\//, '')}/`;
  const layers = LAYERS[sideOf(path)].map((layer) => layer.split(' '));
  // A folder inside an area may have a layer of its own.
  const area = layers
    .flat()
    .toSorted()
    .findLast((name) => within.startsWith(`${name}/`));
  return { area, layer: layers.findIndex((areas) => areas.includes(area)) };
}

/** Why one file may not import another (a path from the root, or a package's name), if it may not. */
function objection(from, to) {
  const [side, toSide] = [sideOf(from), sideOf(to)];
  if (!(toSide in MAY_IMPORT)) {
    const isAllowed = to === 'zod' || (from.startsWith('shared/text/') && TEXT_LIBRARIES.includes(to));
    return side === 'shared' && !isAllowed ? 'shared code is pure' : undefined;
  }
  if (!MAY_IMPORT[side].includes(toSide)) return `${side} does not import ${toSide}`;
  if (from.startsWith('infra/aws/') && to.startsWith('infra/local/')) return 'nothing local is deployed';
  if (side !== toSide || !(side in LAYERS)) return undefined;

  const [own, other] = [placeOf(from), placeOf(to)];
  if (!own.area || !other.area) return 'give its area a layer';
  if (own.area === other.area) return undefined;
  if (other.layer >= own.layer) return `${other.area} is not in an earlier layer than ${own.area}`;
  if (side === 'web' || own.area === 'entries' || other.area === 'platform') return undefined;
  if (own.area === 'accounts/privacy' && to.endsWith('/personal-data.ts')) return undefined;
  return to.endsWith('/index.ts') ? undefined : 'go through its index';
}

function resolve(file, specifier) {
  const path = specifier.startsWith('.')
    ? posix.join(posix.dirname(file), specifier)
    : specifier.replace(/^#/, '').replace(/^@\//, 'web/src/');
  return (
    ['.ts', '.tsx', '/index.ts'].map((end) => path + end).find((each) => existsSync(inPackage(each))) ?? path
  );
}

/** Those of types and those in `import()` count too. */
function importsOf(file) {
  const specifiers = readFileSync(inPackage(file), 'utf8').matchAll(
    /(?:\bfrom |(?<![.'])\bimport\(?\s*)'([^']+)'/g,
  );
  return Array.from(specifiers, ([, specifier]) => resolve(file, specifier));
}

const sources = ['bin', 'functions', 'infra', 'shared', 'web/src'].flatMap((folder) =>
  readdirSync(inPackage(folder), { recursive: true })
    .map((file) => join(folder, file).replaceAll('\\', '/'))
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file)),
);

const graph = new Map(sources.map((file) => [file, importsOf(file)]));

function cyclesIn(imports) {
  const [cycles, done] = [[], new Set()];
  function visit(file, trail) {
    if (trail.includes(file)) return void cycles.push(trail.slice(trail.indexOf(file)));
    if (done.has(file)) return;
    for (const next of imports.get(file) ?? []) visit(next, [...trail, file]);
    done.add(file);
  }
  for (const file of imports.keys()) visit(file, []);
  return cycles;
}

describe('imports', () => {
  it('all run one way', () => {
    const edges = [...graph].flatMap(([from, all]) =>
      all.map((to) => ({ from, to, why: objection(from, to) })),
    );
    expect(edges.length).toBeGreaterThan(sources.length);
    expect(edges.filter(({ why }) => why)).toEqual([]);
  });

  it('never lead back to where they began', () => {
    expect(
      cyclesIn(
        new Map([
          ['a', ['b']],
          ['b', ['a']],
        ]),
      ),
    ).toEqual([['a', 'b']]);
    expect(cyclesIn(graph)).toEqual([]);
  });

  it.each([
    ['functions/content/catalog/store.ts', 'functions/learning/items/index.ts'],
    ['functions/content/catalog/store.ts', 'functions/commerce/coins/index.ts'],
    ['functions/learning/items/store.ts', 'functions/content/catalog/store.ts'],
    ['functions/platform/caller.ts', 'functions/accounts/account/index.ts'],
    ['functions/content/unlisted/store.ts', 'functions/platform/table/index.ts'],
    ['functions/accounts/auth/get-me.ts', 'infra/config.ts'],
    ['web/src/lib/api.ts', 'functions/content/catalog/index.ts'],
    ['web/src/lib/notify.ts', 'web/src/ui/tag.tsx'],
    ['web/src/ui/tag.tsx', 'web/src/features/accounts/auth/actions.ts'],
    ['web/src/features/community/comments/thread.tsx', 'web/src/features/learning/lecture/queries.ts'],
    ['web/src/features/discovery/home/hero.tsx', 'web/src/app/routes.tsx'],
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

it.each([
  ['functions', ['entries', 'migrations', 'platform']],
  ['shared', ['api', 'text']],
  ['web/src/features', []],
])('%s is divided into the same parts as the others', (folder, besides) => {
  const entries = readdirSync(inPackage(folder), { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  expect(folders.toSorted()).toEqual([...PARTS, ...besides].toSorted());
});
