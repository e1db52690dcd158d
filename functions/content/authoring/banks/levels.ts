import { MAX_TEST_QUESTIONS } from '#shared/assessment/grading/attempts';
import { LEVELS } from '#shared/assessment/grading/marking';
import { MINUTES_PER_QUESTION } from '#shared/content/authoring/limits';
import { type Question, servesLevel } from '../../../assessment/questions';
import type { QuizSettings } from '../../catalog';

export const levelsOf = (questions: Question[], settings: QuizSettings) =>
  LEVELS.flatMap((level) => {
    const available = questions.filter((question) => servesLevel(question, level)).length;
    const questionCount = Math.min(available, settings.questions ?? MAX_TEST_QUESTIONS);
    const minutes = settings.minutes ?? MINUTES_PER_QUESTION * questionCount;
    const marking = level === 1 ? ('plain' as const) : settings.marking;
    return available > 0 ? { level, questionCount, minutes, marking } : [];
  });
