import { readDay, readLastDay, writeLastDay } from '#shared/commerce/products/typed-values';
import type { BatchFields } from '#shared/teaching/batches/fields';
import type { StaffBatch } from '#shared/teaching/batches/staff-api';
import { istDay } from '#shared/time';
import { readTyped } from '@/features/teaching/classes/staff/typed-times';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch } from '@/lib/staff-queries';
import { toChoices } from '@/ui/staff/choices';
import type { Values } from '@/ui/staff/forms/fields';
import type { FormProps } from '@/ui/staff/forms/fields-form';
import type { BatchChoices } from './queries';

interface TypedBatch extends Pick<BatchFields, 'name' | 'courseIds' | 'teacherIds' | 'productIds'> {
  startsAt: string;
  endsAt: string;
  buyersFrom?: string;
  buyersUntil?: string;
}

const MAX_NAMES_HINTED = 8;

const isShown = ({ productIds }: Values) => (productIds as string[]).length > 0;

/** What the batch has stays on offer, so that it can be unticked. */
const withOwn = (choices: { id: string; name: string }[], ids: string[] = [], name: (id: string) => string) =>
  toChoices([
    ...choices,
    ...ids.filter((id) => !choices.some((each) => each.id === id)).map((id) => ({ id, name: name(id) })),
  ]);

export function batchForm(id: string, choices: BatchChoices, batch?: StaffBatch): FormProps<TypedBatch> {
  const imported = choices.importedNames.slice(0, MAX_NAMES_HINTED).join(', ');
  const formerTeacher = (userId: string) =>
    `${batch?.teachers.find((each) => each.id === userId)?.name ?? 'Someone'} (no longer a teacher)`;
  return {
    fields: [
      {
        name: 'name',
        label: 'Name',
        hint: `Students whose sheet names this batch join it.${imported && ` Your sheets name: ${imported}.`}`,
      },
      {
        name: 'courseIds',
        label: 'Courses',
        kind: 'several',
        choices: withOwn(choices.courses, batch?.courseIds, (each) => `${each} (unpublished)`),
      },
      {
        name: 'teacherIds',
        label: 'Teachers',
        kind: 'several',
        hint: 'To have someone listed here, give them the teacher role under People.',
        choices: withOwn(choices.teachers, batch?.teacherIds, formerTeacher),
      },
      { name: 'startsAt', label: 'First day', kind: 'date' },
      { name: 'endsAt', label: 'Last day', kind: 'date' },
      {
        name: 'productIds',
        label: 'Whoever buys these joins',
        kind: 'several',
        hint: 'So does anyone who has one already or is given one, unless their sheet names another batch.',
        choices: withOwn(choices.products, batch?.productIds, String),
      },
      { name: 'buyersFrom', label: 'Only if bought from', kind: 'date', optional: true, isShown },
      { name: 'buyersUntil', label: 'Only if bought by', kind: 'date', optional: true, isShown },
    ],
    initial: batch && {
      ...batch,
      startsAt: istDay(batch.startsAt),
      endsAt: writeLastDay(batch.endsAt),
      buyersFrom: batch.buyersFrom ? istDay(batch.buyersFrom) : undefined,
      buyersUntil: batch.buyersUntil ? writeLastDay(batch.buyersUntil) : undefined,
    },
    save: async ({ name, courseIds, teacherIds, productIds, ...days }) =>
      saveAndRefetch(
        staffApi.batchesStaff.saveBatch({
          id,
          name,
          courseIds,
          teacherIds,
          productIds,
          startsAt: readTyped('startsAt', days.startsAt, readDay),
          endsAt: readTyped('endsAt', days.endsAt, readLastDay),
          buyersFrom: readTyped('buyersFrom', days.buyersFrom, readDay),
          buyersUntil: readTyped('buyersUntil', days.buyersUntil, readLastDay),
          revision: batch?.revision ?? 0,
        }),
      ),
  };
}
