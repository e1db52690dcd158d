import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import pMap from 'p-map';
import { publishCourse, putStream } from '#functions/content/catalog/index';
import { findIndexPointer } from '#functions/discovery/search/store';
import { sizeOfFile } from '#functions/platform/files';
import { transact } from '#functions/platform/table/index';
import { buildBundles } from '#infra/aws/bundles';
import { FUNCTIONS } from '#infra/functions';
import { inPackage } from '#infra/package-root';
import { searchApi } from '#shared/discovery/search/api';
import { groupBy } from '#shared/group-by';
import { environmentOf } from '#test/bundled';
import { newCloud } from '#test/cloud';
import { storeFile } from '#test/courses';
import { scratchFolder } from '#test/scratch';
import { median, percentile, printTable, printTarget } from './report';
import { captionsOf, makeCorpus } from './search/corpus';

const [QUERIES_OF_A_KIND, WARM_UP, PROCESSES] = [60, 50, 3];

const captionKey = ({ id }) => `media/${id}/v1/en.vtt`;

function asCourse({ chapters, ...course }, order) {
  const asItem = ({ id, name }) => ({
    id,
    name,
    kind: 'lecture',
    paid: false,
    source: { kind: 'youtube', youtubeId: 'aaaaaaaaaaa' },
    captions: [{ language: 'en', key: captionKey({ id }) }],
    publishedAt: Date.now(),
  });
  const outline = chapters.map(({ lectures, ...chapter }) => ({ ...chapter, items: lectures.map(asItem) }));
  return {
    ...course,
    order,
    chapters: outline,
    description: '',
    status: 'complete',
    instructorIds: [],
    revision: 1,
  };
}

async function publish(cloud, { courses, lectures }) {
  await pMap(lectures, (lecture) => storeFile(cloud, captionKey(lecture), captionsOf(lecture)), {
    concurrency: 8,
  });
  await cloud.run(() => transact([putStream({ id: 'zz', name: 'Made up', priority: 1 })]));
  const isTask = ({ action }) => action.Put?.Item.type === 'task';
  const began = performance.now();
  // Only the last publication sets the indexing off, which then does them all.
  for (const [place, course] of courses.entries()) {
    const isLast = place === courses.length - 1;
    await cloud.run(() =>
      transact(publishCourse(asCourse(course, place)).filter((write) => isLast || !isTask(write))),
    );
  }
  await cloud.functions.idle();
  return (performance.now() - began) / 1000;
}

function drawQueries({ queries }) {
  const search = Object.entries(queries).map(([kind, make]) => ({ kind, make, path: searchApi.search.path }));
  const suggest = {
    kind: 'a suggestion',
    make: () => queries['a prefix']().slice(0, 2),
    path: searchApi.suggest.path,
  };
  return Array.from({ length: QUERIES_OF_A_KIND }, () =>
    [...search, suggest].map(({ make, ...query }) => ({ ...query, q: make() })),
  ).flat();
}

export default async function search() {
  const [cloud, corpus, folder] = [await newCloud(), makeCorpus(), scratchFolder()];
  try {
    const indexingSeconds = await publish(cloud, corpus);
    const bytes = await cloud.run(async () => sizeOfFile((await findIndexPointer()).key));
    const bundles = buildBundles(
      FUNCTIONS.filter(({ name }) => name === 'search'),
      join(folder, 'bundles'),
    );
    const bundle = pathToFileURL(join(bundles.folderOf('search'), 'index.mjs')).href;

    const runs = [];
    while (runs.length < PROCESSES) {
      const queries = join(folder, 'queries.json');
      writeFileSync(queries, JSON.stringify(drawQueries(corpus)));
      const { stdout } = await promisify(execFile)(
        process.execPath,
        [inPackage('test/bench/search/caller.js'), bundle, queries],
        { env: { ...process.env, ...environmentOf(cloud, 'search') } },
      );
      runs.push(JSON.parse(stdout.trim().split('\n').at(-1)));
    }

    const warm = runs.flatMap(({ answers }) => answers.slice(WARM_UP));
    const msOf = (answers, share) =>
      percentile(
        answers.map(({ ms }) => ms),
        share,
      );
    printTable(
      Array.from([...groupBy(warm, ({ kind }) => kind), ['all', warm]], ([kind, answers]) => ({
        Query: kind,
        Asked: answers.length,
        'Found something': answers.filter(({ found }) => found > 0).length,
        'p50 ms': msOf(answers, 0.5).toFixed(1),
        'p95 ms': msOf(answers, 0.95).toFixed(1),
      })),
    );
    console.log(
      `${corpus.lectures.length} lectures make an index of ${(bytes / 1e6).toFixed(1)} MB in ${indexingSeconds.toFixed(0)} s.`,
    );
    const [p95, load] = [msOf(warm, 0.95), median(runs.map(({ loadMs }) => loadMs))];
    const peak = Math.max(...runs.map(({ peakMb }) => peakMb));
    printTarget('warm p95 under 50 ms', p95 < 50, `${p95.toFixed(1)} ms`);
    printTarget('index loaded in under 1.5 s', load < 1500, `${(load / 1000).toFixed(2)} s`);
    printTarget('under 512 MB', peak < 512, `${peak.toFixed(0)} MB`);
  } finally {
    await cloud.stop();
  }
}
