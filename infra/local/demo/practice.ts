import { findOpenSubjects, replaceOpenSubjects } from '#functions/assessment/subjects/index';
import { importIntoLibrary } from '#functions/content/import/library/import-library';
import { transact } from '#functions/platform/table/index';
import { fileOnDisk } from '../../course-on-disk';
import { inPackage } from '../../package-root';
import type { Cloud } from '../types';

/** No demo person has taken this subject's quiz, so opening it changes no leaderboard. */
const SUBJECT = { name: 'Engineering Mathematics', paid: false };

/** Adds two topics that no quiz has to the one that its course's quiz brings, and opens the subject. */
export async function addDemoPractice({ operator }: Cloud) {
  const { source, name: path } = await fileOnDisk(inPackage('infra/local/demo/practice.csv'));
  await operator.run(async () => {
    const { problems } = await importIntoLibrary({ source, path, actor: 'demo', dryRun: false });
    if (problems.length > 0)
      throw new Error(`The demo's practice questions are faulty: ${JSON.stringify(problems)}`);
    await transact([replaceOpenSubjects({ ...(await findOpenSubjects()), subjects: [SUBJECT] })]);
  });
}
