import { queryPage } from '../../platform/table';
import type { Invitation } from './invitations';
import { holdersOf, WAITING } from './store';

export const findWaiting = (productId: string, cursor?: string) =>
  queryPage<Invitation>({ index: 'gsi1', pk: holdersOf(productId), prefix: WAITING, cursor, limit: 1000 });
