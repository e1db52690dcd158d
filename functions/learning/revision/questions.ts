import { type AssessmentQuestion, loadBank } from '../../assessment/questions';

/** Long enough to be unique among one student's cards. */
export const shortIdOf = ({ id }: Pick<AssessmentQuestion, 'id'>) => id.slice(0, 12);

export const cardIdOf = (quizId: string, questionId: string) => `${quizId}-${questionId}`;

export function parseCardId(id: string) {
  const [quizId = '', questionId = ''] = id.split('-');
  return { quizId, questionId };
}

/** A question that gives everyone its marks has no answer to revise. */
export const questionsById = async (version: string) =>
  new Map(
    (await loadBank(version))
      .filter(({ marksToAll }) => !marksToAll)
      .map((question) => [shortIdOf(question), question]),
  );
