import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { academy, startAcademy } from '#test/cli';
import { writeFiles } from '#test/course-files';
import { sellCourse } from '#test/products';
import { scratchFolder } from '#test/scratch';
import { importRows, studentsSheet } from '#test/students';
import { newAcademy, times } from './api/academy';
import { newProbe } from './api/probe';
import { printTable, printTarget } from './report';

const SIZES = [10_000, 50_000];
const [MOST_SECONDS, MOST_MB, MOST_GROWTH] = [300, 512, 1.25];
const [PRODUCTS_HELD, MOST_DEPTH] = [50, 3];

const PRINT_PEAK = `data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;

const row = (number) =>
  `Student ${number} (fictional),student${number}@example.com,${9e9 + number},Circuits,28/02/2040,Batch ${number % 20}`;

async function runCommand(args) {
  const start = performance.now();
  const env = { ...process.env, NODE_OPTIONS: `--import="${PRINT_PEAK}"` };
  const { code, stdout, stderr } = await academy([...args, '--json'], { env });
  if (code !== 0) throw new Error(stdout + stderr);
  const peaks = Array.from(stderr.matchAll(/^peak (\d+)$/gm), ([, kB]) => Number(kB));
  return {
    ...JSON.parse(stdout),
    seconds: (performance.now() - start) / 1000,
    mb: Math.max(...peaks) / 1024,
  };
}

/** Only Linux tells another process's peak. */
const peakMbOf = (pid) =>
  process.platform === 'linux'
    ? Math.round(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024)
    : '';

/** The real command, against an empty academy in a process of its own. */
async function measureImport(size) {
  const running = await startAcademy({ flags: ['--empty'] });
  const { dataFolder, pid } = running;
  try {
    const course = writeFiles({
      'course.yaml': 'name: Circuits\nstream: Electrical',
      'lectures.csv': "chapter,title,url\nBasics,Ohm's law,aaaaaaaaaaa",
    });
    await runCommand(['import', course, '--data', dataFolder]);
    const file = join(scratchFolder(), 'students.csv');
    writeFileSync(file, studentsSheet(times(size, row)));
    const importSheet = () => runCommand(['students', 'import', file, '--data', dataFolder]);
    const [first, again] = [await importSheet(), await importSheet()];
    if (first.added !== size || again.unchanged !== size) throw new Error('Rows were lost or repeated.');
    return { size, first, again, academyMb: peakMbOf(pid) };
  } finally {
    await running.stop();
  }
}

async function measureOpening() {
  const cloud = await newAcademy();
  try {
    const probe = newProbe(cloud);
    const ids = [];
    for (let count = 0; count < PRODUCTS_HELD; count++)
      ids.push(await sellCourse(cloud, { outsideFuel: true }));
    const costs = [];
    for (const held of [1, PRODUCTS_HELD]) {
      const student = await cloud.newUser();
      await importRows(
        cloud,
        ids.slice(0, held).map((id) => `,${student.email},,${id},,`),
      );
      const id = `${ids[0]}_2_1`;
      await student.post(`/api/learning/items/${id}/open`);
      const label = `learning.openItem with ${held}`;
      await probe.as(student)(label, { id });
      const { trips, depth, reads } = probe.measured.get(label);
      costs.push({ 'products held': held, 'round trips': trips, 'in sequence': depth, 'read units': reads });
    }
    return costs;
  } finally {
    await cloud.stop();
  }
}

export default async function benchStudents() {
  const costs = await measureOpening();
  printTable(costs);
  const depth = costs[1]['in sequence'];
  printTarget(`a lecture opens in ${MOST_DEPTH} round trips in sequence`, depth <= MOST_DEPTH, depth);

  const [few, many] = [await measureImport(SIZES[0]), await measureImport(SIZES[1])];
  printTable(
    [few, many].map(({ size, first, again, academyMb }) => ({
      students: size,
      seconds: first.seconds.toFixed(1),
      'run again': again.seconds.toFixed(1),
      "the command's peak MB": Math.round(Math.max(first.mb, again.mb)),
      "the academy's": academyMb,
    })),
  );
  const [{ seconds }, mb] = [many.first, Math.max(many.first.mb, many.again.mb)];
  const growth = seconds / many.size / (few.first.seconds / few.size);
  printTarget(
    `${many.size} students in under ${MOST_SECONDS} s`,
    seconds < MOST_SECONDS,
    `${seconds.toFixed(1)} s`,
  );
  printTarget(`within ${MOST_MB} MB`, mb < MOST_MB, `${Math.round(mb)} MB`);
  printTarget(
    `a row costs at most ${MOST_GROWTH} times as much as at ${few.size}`,
    growth <= MOST_GROWTH,
    growth.toFixed(2),
  );
}
