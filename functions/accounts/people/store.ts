import { batchKeyOf } from '../../commerce/entitlements';
import { CONSISTENT, put, queryPage } from '../../platform/table';

/** The name of a batch that some holders of a product carry. */
interface BatchLabel {
  productId: string;
  /** Empty for the students of this product who are in none. */
  batch: string;
}

const BATCHES = 'STUDENT_BATCHES';
const MAX_LISTED_BATCHES = 2000;

export const putBatchLabel = ({ productId, batch }: BatchLabel) =>
  put({ pk: BATCHES, sk: `${productId}#${batchKeyOf(batch)}`, type: 'studentBatch', productId, batch });

export const listBatchLabels = async () =>
  (await queryPage<BatchLabel>({ pk: BATCHES, limit: MAX_LISTED_BATCHES, ...CONSISTENT })).items;
