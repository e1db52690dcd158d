import { MINUTE } from '#shared/time';
import { api } from '@/lib/api';
import { usePersonalQuery } from '@/lib/me';

/** A page may be left open until a class starts, which may be moved meanwhile. */
const KEPT_CURRENT = { staleTime: 0, refetchInterval: 5 * MINUTE };

export const useToday = () => usePersonalQuery(['me', 'today'], api.classes.getToday, KEPT_CURRENT);

export const useTimetable = () =>
  usePersonalQuery(['me', 'timetable'], api.classes.getTimetable, KEPT_CURRENT);
