import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { importStudents } from '#functions/accounts/people/import/import-students';
import { readCourseList } from '#functions/admin/export/course-list';
import { hasRows, importPlans, importProducts } from '#functions/admin/export/import-selling';
import { unpublish } from '#functions/content/authoring/courses/lifecycle';
import { findWorkspace } from '#functions/content/catalog/index';
import { importCourse } from '#functions/content/import/import-course';
import { importIntoLibrary } from '#functions/content/import/library/import-library';
import { readCourse } from '#functions/content/import/read/course';
import type { OnProgress } from '#functions/content/media/model';
import { courseOnDisk, fileOnDisk } from '#infra/course-on-disk';
import { OperatorError } from '#infra/operator-error';
import type { Finding } from '#shared/content/authoring/files-api';
import { pluralize } from '#shared/pluralize';
import { connect, type Target } from '../connect';
import { describeFindings, describeOutcome, runReporting } from './import-output';

const actor = 'cli';

interface Step {
  /** Within the export. */
  path: string;
  outcome: string;
  problems: Finding[];
  warnings?: Finding[];
}

const namesIn = async (folder: string, pattern: RegExp) =>
  (await readdir(folder).catch(() => []))
    .filter((name) => pattern.test(name))
    .toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }));

/** An import always publishes, so a course that was unpublished is imported only once, and withdrawn at once. */
async function moveCourse(path: string, isPublished: boolean, onProgress: OnProgress) {
  const files = await courseOnDisk(path);
  const checked = await readCourse({ ...files, onProgress });
  const options = { source: files.source, actor, onProgress };
  if (!isPublished) {
    const { courseId, outcome } = await importCourse(checked, { ...options, dryRun: true });
    if (courseId && outcome !== 'created')
      return { courseId, outcome: `It is here as ${courseId}.`, problems: [] };
  }
  const report = await importCourse(checked, options);
  const { courseId, problems } = report;
  const [outcome = ''] = describeOutcome(report, false).split('\n');
  if (isPublished || !courseId) return { courseId, outcome, problems };
  await unpublish(await findWorkspace(courseId), actor);
  return { courseId, outcome: `${outcome} It is unpublished, as it was.`, problems };
}

/** Fills `movedIds` with each course's id here, or with nothing for one that is not here. */
async function* importCourses(folder: string, movedIds: Map<string, string>, onProgress: OnProgress) {
  const list = await readFile(join(folder, 'courses.csv'));
  const { rows, problems } = hasRows(list) ? await readCourseList(list) : { rows: [], problems: [] };
  if (problems[0]) throw new OperatorError(`courses.csv, line ${problems[0].line}: ${problems[0].message}`);
  const present = await namesIn(join(folder, 'courses'), /./);
  for (const { id, isPublished } of rows) {
    const path = `courses/${id}`;
    movedIds.set(id, '');
    if (!present.includes(id)) {
      const message = 'The folder is missing. Unpack every ZIP file of the export into one folder.';
      if (isPublished) yield { path, outcome: 'Not imported.', problems: [{ message }] };
      continue;
    }
    const {
      courseId = '',
      outcome,
      problems,
    } = await moveCourse(join(folder, path), isPublished, onProgress);
    movedIds.set(id, courseId);
    yield {
      path,
      outcome,
      problems: problems.map((each) => ({ ...each, file: each.file && `${path}/${each.file}` })),
    };
  }
}

async function* importParts(folder: string, onProgress: OnProgress): AsyncGenerator<Step> {
  const movedIds = new Map<string, string>();
  const read = (path: string) => readFile(join(folder, path));
  yield* importCourses(folder, movedIds, onProgress);

  for (const table of await namesIn(join(folder, 'questions'), /^questions-\d+\.csv$/)) {
    const { source, name } = await fileOnDisk(join(folder, 'questions', table));
    const { added, problems } = await importIntoLibrary({
      source,
      path: name,
      dryRun: false,
      actor,
      onProgress,
    });
    yield { path: `questions/${table}`, outcome: `Added ${pluralize(added, 'further question')}.`, problems };
  }
  for (const path of await namesIn(folder, /^plans\.csv$/)) {
    const { added, problems } = await importPlans(await read(path), actor);
    yield { path, outcome: `Added ${pluralize(added, 'plan')}.`, problems };
  }
  for (const path of await namesIn(folder, /^products\.csv$/)) {
    const { added, problems } = await importProducts(await read(path), movedIds, actor);
    yield { path, outcome: `Added ${pluralize(added, 'further product')}.`, problems };
  }
  for (const path of await namesIn(folder, /^students(-\d+)?\.csv$/)) {
    const table = await read(path);
    if (!hasRows(table)) continue;
    const { added, updated, unchanged, problems, warnings } = await importStudents(table, {
      dryRun: false,
      actor,
      movedIds,
      onProgress: ({ done, total }) => onProgress({ step: 'Importing students', done, total }),
    });
    const outcome = `Added ${pluralize(added, 'row')} and updated ${updated}. Unchanged: ${unchanged}.`;
    yield { path, outcome, problems, warnings };
  }
}

export async function runImportAll(folder: string, target: Target) {
  if ((await namesIn(folder, /^courses\.csv$/)).length === 0)
    throw new OperatorError(`${folder} has no courses.csv, so it is not a whole export of an academy.`);
  const { runtime } = await connect(target);
  const steps: Step[] = [];
  await runReporting((show) =>
    runtime.run(async () => {
      for await (const step of importParts(folder, show)) steps.push(step);
    }),
  );
  for (const { path, outcome, problems, warnings = [] } of steps) {
    const placed = (list: Finding[]) =>
      list.map((each) => ({ ...each, file: each.file ?? (each.line ? path : undefined) }));
    console.log(`${path}: ${outcome}`);
    for (const line of describeFindings({ problems: placed(problems), warnings: placed(warnings) }))
      console.error(line);
  }
  const count = steps.flatMap(({ problems }) => problems).length;
  if (count === 0) return;
  console.log(`${pluralize(count, 'problem')} found. Mend the files and run this again: what is here stays.`);
  process.exitCode = 1;
}
