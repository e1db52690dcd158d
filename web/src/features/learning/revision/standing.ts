import type { RevisionStanding } from '#shared/learning/revision/api';
import { DAY, istDay } from '#shared/time';

/** Adjusts a standing that was fetched on an earlier day (in India) to today. */
export function standingAt<Standing extends RevisionStanding>(standing: Standing, now: number): Standing {
  const today = istDay(now);
  if (today <= standing.today) return standing;
  const goesOn = standing.studiedToday && standing.today === istDay(now - DAY);
  return { ...standing, today, streak: goesOn ? standing.streak : 0, studiedToday: false };
}

/** Whether cards have come due since the last fetch. */
export const hasUnseenCards = ({ today, nextDue }: RevisionStanding) => !!nextDue && nextDue <= today;
