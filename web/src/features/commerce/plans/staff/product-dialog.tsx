import { Alert } from '@mantine/core';
import type { ListedProduct } from '#shared/commerce/products/api';
import { BUNDLE_ID } from '#shared/commerce/products/ids';
import { useCourse } from '@/features/learning/items/queries';
import { invalidInput } from '@/lib/api-error';
import { usePublishedCourses } from '@/lib/catalog';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch } from '@/lib/staff-queries';
import { toChoices } from '@/ui/staff/choices';
import type { Field, Values } from '@/ui/staff/forms/fields';
import { FormDialog } from '@/ui/staff/forms/fields-form';
import { type ProductValues, TERM_FIELDS, toProduct, toValues } from './product-form';

/** Stands for the id of a course that is still to be chosen. */
export const NEW_COURSE = 'new';

function NothingPaid({ courseId }: { courseId: string }) {
  const course = useCourse(courseId).data;
  if (!course || course.chapters.some(({ items }) => items.some(({ paid }) => paid))) return null;
  return (
    <Alert color="orange">
      Nothing in {course.name} is paid, so buying it opens nothing more. In the studio, choose Make all paid
      in its menu, and publish.
    </Alert>
  );
}

interface Props {
  /** A product's, a new bundle's, or `NEW_COURSE`. */
  id: string;
  products: ListedProduct[];
  onClose: () => void;
}

export function ProductDialog({ id, products, onClose }: Props) {
  const published = toChoices(usePublishedCourses());
  const product = products.find((each) => each.id === id);
  const isBundle = BUNDLE_ID.test(id);
  if (!product && !isBundle && id !== NEW_COURSE) return null;

  const isPublished = (courseId: string) => published.some(({ value }) => value === courseId);
  const withdrawn = (product?.courseIds ?? [])
    .filter((courseId) => !isPublished(courseId))
    .map((value) => ({ value, label: `${value} (not published)` }));
  const unpriced = published.filter(({ value }) => !products.some((each) => each.id === value));
  const bundleFields: Field[] = [
    { name: 'name', label: 'Name' },
    { name: 'description', label: 'Description', kind: 'long', optional: true },
    {
      name: 'courseIds',
      label: 'Courses',
      hint: 'Its holders gain a course that you add, and keep one that you remove.',
      kind: 'several',
      choices: [...published, ...withdrawn],
    },
  ];
  const courseFields: Field[] = product
    ? []
    : [
        {
          name: 'id',
          label: 'Course',
          hint: 'A published course or test series that has no price yet.',
          kind: 'one',
          choices: [{ value: '', label: 'Choose…' }, ...unpriced],
        },
      ];

  const courseIdsOf = (values: Values) =>
    (isBundle ? values.courseIds : [product?.id ?? values.id]) as string[];
  async function save(values: ProductValues) {
    const courseIds = courseIdsOf({ ...values });
    if (courseIds.length === 0) throw invalidInput('courseIds: Choose its courses');
    await saveAndRefetch(staffApi.productsStaff.putProduct({ ...toProduct(values), courseIds }));
  }

  return (
    <FormDialog
      title={product?.name ?? (isBundle ? 'Add a bundle' : 'Price a course')}
      fields={[...(isBundle ? bundleFields : courseFields), ...TERM_FIELDS]}
      initial={
        product ? toValues(product) : { id: isBundle ? id : undefined, months: 12, onSale: true, revision: 0 }
      }
      renderNote={(values) =>
        courseIdsOf(values)
          .filter(isPublished)
          .map((courseId) => <NothingPaid key={courseId} courseId={courseId} />)
      }
      save={save}
      onClose={onClose}
    />
  );
}
