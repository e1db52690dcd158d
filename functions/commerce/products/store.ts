import type { EditedProduct } from '#shared/commerce/products/api';
import { cacheByCatalogVersion, withCatalogVersionBump } from '../../platform/catalog-version';
import { CONSISTENT, getItem, type Guard, put, queryAll } from '../../platform/table';

export interface Product extends EditedProduct {
  /** Its course's folder gave it these terms, and may change them without `--force`. */
  imported?: true;
}

const PRODUCTS = 'PRODUCTS';

export const findProduct = (id: string) => getItem<Product>({ pk: PRODUCTS, sk: id }, CONSISTENT);

export const findProducts = () => queryAll<Product>({ pk: PRODUCTS, ...CONSISTENT });

export const findCachedProducts = cacheByCatalogVersion(findProducts);

/** `product.revision` is the one that was read, or 0. */
export const putProduct = (product: Product, guard: Guard) =>
  withCatalogVersionBump(
    put({ ...product, pk: PRODUCTS, sk: product.id, type: 'product', revision: product.revision + 1 }, guard),
  );
