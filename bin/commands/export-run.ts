import { itemsOf } from '#functions/content/catalog/index';
import { exportCourse, findExportable } from '#functions/content/import/export/export-course';
import { createExportFolder } from '#infra/course-on-disk';
import { OperatorError } from '#infra/operator-error';
import { describeContents } from '#shared/content/authoring/course-size';
import { COURSE_ID } from '#shared/content/catalog/ids';
import { connect, type Target } from '../connect';
import { progressLine } from './import-output';

export async function runExport(id: string, folder: string, target: Target) {
  const { runtime } = await connect(target);
  const found = COURSE_ID.test(id) && (await runtime.run(() => findExportable(id)));
  if (!found)
    throw new OperatorError(`There is no course ${id}. An id looks like cs01, and the studio shows it.`);
  const { course, isPublished, hasDraft } = found;
  if (!itemsOf(course).some(({ kind }) => kind === 'lecture' || kind === 'test'))
    throw new OperatorError(
      `"${course.name}" has no lecture with a video yet, nor a test with questions, so it could not be imported.`,
    );

  const [files, progress] = [await createExportFolder(folder), progressLine()];
  const counts = await runtime.run(() => exportCourse(course, files, progress.show)).finally(progress.clear);
  if (hasDraft) {
    console.error(
      isPublished
        ? 'Warning: Changes that have not been published are left out.'
        : 'Warning: The course is not published. What is ready of its draft has been written.',
    );
  }
  console.log(`Exported "${course.name}" (${id}) to ${folder}: ${describeContents(counts)}.`);
}
