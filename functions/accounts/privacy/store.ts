import type { OwnItem } from '../../platform/personal-data';
import { queryPage } from '../../platform/table';

/** A page of the items in the user's own partition, from every area. */
export const findOwnItems = (userId: string, cursor?: string) =>
  queryPage<OwnItem>({ pk: `USER#${userId}`, consistent: true, limit: 500, cursor });
