import { toClientAnswerKey } from '#shared/assessment/questions/keys';
import { type AssessmentQuestion, loadBank, type Question } from '../../assessment/questions';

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

/** Option ids derive from the text, so they stay valid if an author reorders while a student is offline. */
export function optionsOf({ options = [] }: Question) {
  const texts = options.map(({ text }) => text).toSorted();
  const taken = new Set<number>();
  return options.map((option) => {
    const place = texts.findIndex((text, at) => text === option.text && !taken.has(at));
    taken.add(place);
    return { ...option, id: String(place) };
  });
}

export function cardKeyOf(question: Question) {
  const options = optionsOf(question);
  return toClientAnswerKey(question, (place) => options[place]?.id ?? '');
}
