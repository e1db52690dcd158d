import type { ListedDoubt } from '#shared/teaching/doubts/staff-api';
import type { Caller } from '../../../platform/caller';
import { NotFound } from '../../../platform/errors';
import { listCachedBatches } from '../../batches';
import { findAnswers } from '../answers/store';
import { describePlaces } from '../describe-places';
import { activeClaimOf, type Doubt, firstAnswerOf } from '../model';
import type { Visit } from '../places';
import { loadRouting, teachesCourse } from '../routing';
import { getDoubt } from '../store';
import { findPeople, summaryOf } from '../views';

/** Another teacher's doubt is answered as if it did not exist. */
export async function getTaughtDoubt(user: Caller, ref: Pick<Doubt, 'userId' | 'id'>) {
  const [doubt, routing] = await Promise.all([getDoubt(ref), loadRouting()]);
  if (!routing.mayAnswer(user, doubt)) throw new NotFound('That doubt');
  return doubt;
}

export async function getRoutingIfTaught(user: Caller, courseId: string) {
  const routing = await loadRouting();
  if (!teachesCourse(routing, user, courseId)) throw new NotFound('That course');
  return routing;
}

/** Returns a function that describes any of these doubts for a teacher. */
export async function describeDoubts(doubts: Doubt[], { user, now }: Visit) {
  const [describe, personOf, batches, published] = await Promise.all([
    describePlaces(doubts.map(({ place }) => place)),
    findPeople(doubts.flatMap((doubt) => [doubt.userId, activeClaimOf(doubt, now)?.teacherId])),
    listCachedBatches(),
    findAnswers(doubts.filter(firstAnswerOf)),
  ]);
  return (doubt: Doubt): ListedDoubt => {
    const { name, picture } = personOf(doubt.userId) ?? { name: 'A student', picture: undefined };
    const claim = activeClaimOf(doubt, now);
    return {
      ...summaryOf(doubt, describe(doubt.place)),
      userId: doubt.userId,
      student: { name, picture },
      batchName: batches.find(({ id }) => id === doubt.batchId)?.name,
      isFollowUp: !!firstAnswerOf(doubt),
      isPublished: published.some((answer) => answer?.id === doubt.id),
      claim: claim && {
        name: personOf(claim.teacherId)?.name ?? 'Another teacher',
        isMine: claim.teacherId === user.id,
        until: claim.until,
      },
    };
  };
}
