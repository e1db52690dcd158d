import { findProductProblem } from '../../../commerce/products';
import type { DraftChapter, DraftSale } from '../draft';
import type { NamedCourseFile, ReadContext } from './read-context';
import { SALE_FIELDS } from './sale-fields';

const KEY_OF_FIELD: Record<string, string> = { listPrice: 'list_price', saleUntil: 'sale_until' };

const hasPaidItem = ({ lectures, documents, quiz, tests }: DraftChapter) =>
  [...lectures, ...documents, ...tests, ...(quiz ? [quiz] : [])].some(({ paid }) => paid);

export function readSale(
  { findings }: ReadContext,
  course: NamedCourseFile,
  chapters: DraftChapter[],
): DraftSale | undefined {
  const at = (key: string) => ({ file: course.file, line: course.lineOf(key) });
  if (course.price === undefined) {
    const needsPrice = Object.keys(SALE_FIELDS).find(
      (key) => course[key as keyof typeof SALE_FIELDS] !== undefined,
    );
    if (needsPrice)
      findings.problems.push({ ...at(needsPrice), message: `${needsPrice}: Give the course a price too.` });
    return undefined;
  }
  const sale = {
    price: course.price,
    includesGst: course.gst_included || undefined,
    listPrice: course.list_price,
    validity: course.validity ?? ({ kind: 'life' } as const),
    saleFrom: course.sale_from,
    saleUntil: course.sale_until,
    maxSeats: course.seats,
  };
  const { field, message } =
    findProductProblem({ ...sale, id: '', courseIds: [''], onSale: true, revision: 0 }) ?? {};
  const key = field && (KEY_OF_FIELD[field] ?? field);
  if (key) findings.problems.push({ ...at(key), message: `${key}: ${message}.` });
  if (!chapters.some(hasPaidItem))
    findings.warn(at('price'), 'Nothing in the course is marked as paid, so buying it opens nothing more.');
  return sale;
}
