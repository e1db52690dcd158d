import { yesOrNo } from '#shared/yes-or-no';
import { listCourseCards, listWorkspaces } from '../../content/catalog';
import type { ExportTarget } from '../../content/import';
import { readTable } from '../../platform/tables/read-table';
import { writeTable } from '../../platform/tables/write-table';

const MAX_ROWS = 10_000;

/** A course's folder says neither its id nor whether students could see it. */
export async function writeCourseList(target: ExportTarget) {
  const [workspaces, cards] = await Promise.all([listWorkspaces(), listCourseCards()]);
  const published = new Map(cards.map(({ id, name }) => [id, name]));
  const rows = workspaces.map(({ id, name }) => ({
    course: id,
    name: published.get(id) ?? name,
    published: yesOrNo(published.has(id)),
  }));
  await target.write('courses.csv', writeTable(rows, { columns: ['course', 'name', 'published'] }));
}

export const readCourseList = (table: Uint8Array) =>
  readTable(
    table,
    { columns: { course: ['course'], published: ['published'] }, required: [['course']], maxRows: MAX_ROWS },
    ({ cells }) => ({ id: cells.course, isPublished: cells.published.toLowerCase() === 'yes' }),
  );
