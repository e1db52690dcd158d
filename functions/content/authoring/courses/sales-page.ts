import { InvalidInput } from '../../../platform/errors';
import {
  lecturesOf,
  loadSalesCopy,
  putSalesCopy,
  sampleOf,
  versionSalesCopy,
  type WorkingCourse,
} from '../../catalog';
import { type EditContext, mergeFields } from '../editing';
import type { EditOf } from './outline-edits';

export const salesPageFieldsOf = async (course: WorkingCourse) => ({
  ...(await loadSalesCopy(course)),
  sample: lecturesOf(course).find(({ id }) => id === course.sampleId)?.id ?? null,
});

export async function editSalesPage({ course, writes }: EditContext, edit: EditOf<'salesPage'>) {
  const { sample, ...written } = mergeFields(await salesPageFieldsOf(course), edit);
  course.sampleId = sample ?? undefined;
  if (edit.set.sample && !sampleOf(course)) throw new InvalidInput('Choose a free lecture as the sample.');
  const versioned = versionSalesCopy(written);
  course.salesCopyVersion = versioned?.version;
  if (versioned) writes.push(putSalesCopy(course.id, versioned));
}
