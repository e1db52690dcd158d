import { learningApi } from '#shared/learning/items/api';
import { handle } from '../../platform/http/handle';
import { getAccessibleItem, grantMedia } from './item-access';

export const renewAccess = handle(learningApi.renewAccess, async (call) =>
  grantMedia(await getAccessibleItem(call.input.id, call), call),
);
