import type { RevisionStanding } from '#shared/learning/revision/api';
import { DAY, istDay } from '#shared/time';

/** What the server said on an earlier day in India, as far as it still holds. */
export function standingAt<Standing extends RevisionStanding>(standing: Standing, now: number): Standing {
  const today = istDay(now);
  if (today <= standing.today) return standing;
  const goesOn = standing.studiedToday && standing.today === istDay(now - DAY);
  return { ...standing, today, streak: goesOn ? standing.streak : 0, studiedToday: false };
}

/** Cards have come due since the server last spoke. */
export const hasUnseenCards = ({ today, nextDue }: RevisionStanding) => !!nextDue && nextDue <= today;
