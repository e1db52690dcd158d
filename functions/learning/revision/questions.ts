import { type AssessmentQuestion, loadBank } from '../../assessment/questions';

/** Long enough to be unique among one student's cards. */
export const shortIdOf = ({ id }: Pick<AssessmentQuestion, 'id'>) => id.slice(0, 12);

/** A card's source, if that is not a quiz's id. Such a card names its question by its whole id. */
export const PRACTICE = 'practice';

/** A question that gives everyone its marks has no answer to revise. */
export const questionsById = async (version: string) =>
  new Map(
    (await loadBank(version))
      .filter(({ marksToAll }) => !marksToAll)
      .map((question) => [shortIdOf(question), question]),
  );
