import { groupBy } from '#shared/group-by';
import { listGivable, nameKey, plainText } from '../../accounts/people';

/**
 * How the students' table names products. Another academy gives the same ids to other courses, so a name is written
 * wherever it can mean only one product.
 */
export async function loadProductCells() {
  const givable = await listGivable();
  const byId = new Map(givable.map((product) => [product.id, product]));
  const spellings = givable.flatMap(({ id, name, isFuel }) =>
    [id, name, ...(isFuel ? [`${name} Fuel`] : [])].map((spelling) => ({ id, key: nameKey(spelling) })),
  );
  const byKey = groupBy(spellings, ({ key }) => key);

  function cellOf(id: string) {
    const name = byId.get(id)?.name ?? '';
    const isClear = plainText(name) && byKey.get(nameKey(name))?.every((each) => each.id === id);
    return isClear ? name : id;
  }

  return {
    cellOf,
    /** Every plan opens the same, so one that has been removed goes as another. */
    fuelCellOf: (id: string) => cellOf(byId.has(id) ? id : (givable.find(({ isFuel }) => isFuel)?.id ?? id)),
    /** A bundle's holders keep a course that it has lost, so that course needs a row of its own. */
    idsOf: ({ productId, courseIds }: { productId: string; courseIds: string[] }) =>
      [productId, ...courseIds.filter((id) => !byId.get(productId)?.courseIds.includes(id))].filter((id) =>
        byId.has(id),
      ),
  };
}

export type ProductCells = Awaited<ReturnType<typeof loadProductCells>>;
