import type { OwnItem } from '../../platform/personal-data';
import { queryPage } from '../../platform/table';

/** A page of what every area keeps under the person's own key. */
export const findOwnItems = (userId: string, cursor?: string) =>
  queryPage<OwnItem>({ pk: `USER#${userId}`, consistent: true, limit: 500, cursor });
