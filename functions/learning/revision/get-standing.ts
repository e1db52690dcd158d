import { revisionApi } from '#shared/learning/revision/api';
import { handle } from '../../platform/http/handle';
import { findCards, summarizeRevision } from './standing';

export const getStanding = handle(
  revisionApi.getStanding,
  async (call) => (await summarizeRevision(await findCards(call.user.id, call.now), call)).standing,
);
