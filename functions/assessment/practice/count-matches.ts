import { practiceApi } from '#shared/assessment/practice/api';
import { findHistory } from '../../learning/revision';
import { handle } from '../../platform/http/handle';
import { loadAccess } from './access';
import { countSelections } from './draw';
import { subjectIn } from './topic-index';

export const countMatches = handle(practiceApi.countMatches, async (call) => {
  const [{ library, getSubject }, history] = await Promise.all([loadAccess(call), findHistory(call.user.id)]);
  return countSelections(subjectIn(library, getSubject(call.input.subject).name), call.input, history);
});
