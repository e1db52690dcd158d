import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { buildBundle, buildBundles } from '#infra/aws/bundles';
import { FALLBACK_FUNCTION, FUNCTIONS } from '#infra/functions';
import { scratchFolder } from '#test/scratch';
import { contentsOf, hasLibrary } from '../system/bundle-contents';
import { median, printTable, printTarget } from './report';

const ROUNDS = 31;
/** The functions without a target are timed only in every so many rounds. */
const ROUNDS_APART = 10;
const MOST = 1.5;

/** Each with the functions whose work needs it. */
const HEAVY_LIBRARIES = {
  pdfkit: ['certificate-pages', 'long-tasks'],
  '@cantoo/pdf-lib': ['long-tasks', 'studio'],
  '@resvg': ['certificate-pages'],
  'jpeg-js': ['certificate-pages'],
  'image-meta': [
    'account',
    'support',
    'support-staff',
    'doubts',
    'teaching-staff',
    'staff',
    'long-tasks',
    'studio',
  ],
  sharp: ['long-tasks', 'studio'],
  razorpay: ['orders', 'order-sweep'],
};

/** Anyone may call these, but they serve programmers and those who apply to teach. */
const NOT_FOR_STUDENTS = [FALLBACK_FUNCTION, 'careers'];

const isOnStudentsPath = ({ name, api = [], sockets, poolTriggers }) =>
  !NOT_FOR_STUDENTS.includes(name) &&
  !!(
    sockets ||
    poolTriggers ||
    api.flatMap(Object.values).some(({ access }) => ['public', 'student'].includes(access))
  );

function timeImport(folder) {
  const script = `const [cpu, start] = [process.cpuUsage(), performance.now()];
    await import('${pathToFileURL(join(folder, 'index.mjs')).href}');
    const [wall, { user, system }] = [performance.now() - start, process.cpuUsage(cpu)];
    console.log(JSON.stringify({ wall, cpu: (user + system) / 1000 }));`;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => name.startsWith('AWS_')));
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', script], { env }));
}

function librariesIn(metafile) {
  const { all, atStart } = contentsOf(metafile);
  // sharp is not bundled but carried beside the one file that imports it.
  const has = (sources, library) =>
    library === 'sharp'
      ? sources.includes('functions/content/media/pictures.ts')
      : hasLibrary(sources, library);
  return Object.keys(HEAVY_LIBRARIES)
    .filter((library) => has(all, library))
    .map((library) => ({ library, isAtStart: has(atStart, library) }));
}

export default function benchLambda() {
  const { folderOf, metafiles } = buildBundles(FUNCTIONS, scratchFolder());
  const bare = { name: '(bare client)', folder: scratchFolder(), times: [] };
  bare.metafile = buildBundle(fileURLToPath(import.meta.resolve('./lambda/bare-client.ts')), bare.folder);
  const bundles = FUNCTIONS.map((spec) => ({
    name: spec.name,
    isStudents: isOnStudentsPath(spec),
    folder: folderOf(spec.name),
    metafile: metafiles.get(spec.name),
    times: [],
  }));

  // The bare client is timed between each two bundles, so that a change in the machine's load meets both sides of a ratio.
  for (let round = 0; round < ROUNDS; round++) {
    const timed = bundles.filter(({ isStudents }) => isStudents || round % ROUNDS_APART === 0);
    for (const [place, bundle] of timed.entries()) {
      const own = timeImport(bundle.folder);
      if (place % 2 === 0) bare.times.push(timeImport(bare.folder));
      bundle.times.push({ ...own, beside: bare.times.at(-1) });
    }
  }

  const ratio = ({ times }, clock = 'wall') =>
    median(times.map((time) => time[clock] / (time.beside ?? time)[clock]));
  const slowestFirst = bundles.toSorted((a, b) => ratio(b) - ratio(a));
  printTable(
    [bare, ...slowestFirst.toReversed()].map((bundle) => ({
      function: bundle.name,
      "student's path": bundle.isStudents ? 'yes' : '',
      'kB at start': Math.round(contentsOf(bundle.metafile).bytesAtStart / 1000),
      'import ms': median(bundle.times.map(({ wall }) => wall)).toFixed(0),
      ratio: ratio(bundle).toFixed(2),
      'CPU ratio': ratio(bundle, 'cpu').toFixed(2),
      'libraries (on demand)': librariesIn(bundle.metafile)
        .map(({ library, isAtStart }) => (isAtStart ? library : `(${library})`))
        .join(' '),
    })),
  );

  const students = slowestFirst.filter(({ isStudents }) => isStudents);
  const over = students.filter((bundle) => ratio(bundle) > MOST);
  printTarget(
    `each of the ${students.length} functions on a student's path imports in at most ${MOST}x the bare client's time`,
    over.length === 0,
    (over.length > 0 ? over : [students[0]])
      .map((each) => `${each.name} ${ratio(each).toFixed(2)}x`)
      .join(', '),
  );
  const strays = bundles.flatMap(({ name, metafile }) =>
    librariesIn(metafile).flatMap(({ library }) =>
      HEAVY_LIBRARIES[library].includes(name) ? [] : `${library} in ${name}`,
    ),
  );
  printTarget(
    'PDF, image and gateway libraries are only where they are used',
    strays.length === 0,
    strays.join(', ') || 'none elsewhere',
  );
}
