import { readdir } from 'node:fs/promises';
import { importCourse } from '#functions/content/import/import-course';
import { readCourse } from '#functions/content/import/read/course';
import { courseOnDisk } from '../../course-on-disk';
import { inPackage } from '../../package-root';
import type { Cloud } from '../types';
import { addDemoBatch } from './batch';
import { addDemoCommunity } from './community';
import { addDemoDoubts } from './doubts';
import { addDemoPeople } from './people';
import { addDemoPractice } from './practice';
import { addDemoResults } from './results';
import { addDemoSales } from './sales';
import { addDemoThreads } from './support';
import { addDemoTestResults, scheduleDemoTests } from './tests';

const COURSES = 'infra/local/demo/courses';

/** Imported sequentially in folder order, so that every demo academy has the same ids. */
async function addDemoCourses({ operator, clock }: Cloud) {
  const folders = (await readdir(inPackage(COURSES))).filter((name) => !name.startsWith('.'));
  for (const folder of folders.toSorted()) {
    const files = await courseOnDisk(inPackage(COURSES, folder));
    const checked = await readCourse(files);
    scheduleDemoTests(checked.draft, clock.now());
    const { problems } = await operator.run(() =>
      importCourse(checked, { source: files.source, actor: 'demo' }),
    );
    if (problems.length > 0)
      throw new Error(`The demo course ${folder} is faulty: ${JSON.stringify(problems)}`);
  }
}

/** Seeds a new academy. Each step is idempotent, so an interrupted first start simply runs it again. */
export async function loadDemo(cloud: Cloud) {
  await Promise.all([addDemoPeople(cloud).then(() => addDemoSales(cloud)), addDemoCourses(cloud)]);
  await addDemoPractice(cloud);
  await addDemoResults(cloud);
  await addDemoTestResults(cloud);
  await addDemoThreads(cloud);
  await addDemoCommunity(cloud);
  await addDemoDoubts(cloud);
  await addDemoBatch(cloud);
  await cloud.functions.idle();
}
