import type { PublishedAnswer } from '#shared/teaching/doubts/fields';
import { describePlaces } from '../describe-places';
import { findPeople } from '../views';
import type { Answer } from './store';

export async function showAnswers(answers: Answer[]): Promise<PublishedAnswer[]> {
  const [describe, personOf] = await Promise.all([
    describePlaces(answers.map(({ place }) => place)),
    findPeople(answers.map(({ teacherId }) => teacherId)),
  ]);
  return answers.map((answer) => ({
    ...answer,
    where: describe(answer.place),
    teacherName: personOf(answer.teacherId)?.name,
  }));
}
