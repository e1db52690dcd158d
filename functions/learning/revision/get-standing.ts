import { revisionApi } from '#shared/learning/revision/api';
import { handle } from '../../platform/http/handle';
import { findDecksDue, survey } from './standing';

export const getStanding = handle(
  revisionApi.getStanding,
  async (call) => (await survey(await findDecksDue(call.user.id, call.now), call)).standing,
);
