import { serve } from '../platform/http/serve';
import { getCalendar, getCalendarPath } from '../teaching/classes/calendar-feed';
import { joinClass } from '../teaching/classes/join-class';
import { getOpenings, getTimetable, getToday } from '../teaching/classes/timetable';

export const handler = serve([getCalendar, getCalendarPath, getOpenings, getTimetable, getToday, joinClass]);
