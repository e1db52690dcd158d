import { getItem, put, queryAll, transact } from '../../platform/table';
import { watermarkOf } from '../../platform/watermark';

const key = (userId: string) => ({ pk: `USER#${userId}`, sk: 'WATERMARK' });

const indexKey = (mark: string) => `WATERMARK#${mark}`;

/** A mark cannot be turned back into an id, so it is indexed when its owner first opens something paid. */
export async function registerWatermark(userId: string) {
  if (await getItem(key(userId))) return;
  const mark = watermarkOf(userId);
  await transact([put({ ...key(userId), type: 'watermark', mark, gsi1pk: indexKey(mark), gsi1sk: userId })]);
}

export const findWatermarkOwners = async (mark: string) =>
  (await queryAll<{ gsi1sk: string }>({ index: 'gsi1', pk: indexKey(mark) })).map(({ gsi1sk }) => gsi1sk);
