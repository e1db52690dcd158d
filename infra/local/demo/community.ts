import { findContent, putContent } from '#functions/discovery/site/index';
import { markLastWatched } from '#functions/learning/items/store';
import { transact } from '#functions/platform/table/index';
import { enqueue } from '#functions/platform/tasks/store';
import { DAY } from '#shared/time';
import type { Cloud } from '../types';
import { clientOf } from './client';
import { classmate, DEMO_SUBSCRIBER } from './people';

const BOOKS = [
  ['ec01', 'Digital Design', 'M. Morris Mano and Michael D. Ciletti'],
  ['ec01', 'Modern Digital Electronics', 'R. P. Jain'],
  ['cs01', 'Introduction to Algorithms', 'Cormen, Leiserson, Rivest and Stein'],
  ['cs02', 'Operating System Concepts', 'Silberschatz, Galvin and Gagne'],
  ['cs02', 'Operating Systems: Three Easy Pieces', 'Remzi and Andrea Arpaci-Dusseau'],
  ['pl01', 'The C Programming Language', 'Brian Kernighan and Dennis Ritchie'],
].map(([courseId = '', name = '', author = '']) => ({ courseId, name, author }));

/** The lectures at which each classmate stopped, three weeks ago. */
const STOPPED_AT = {
  Ananya: ['ec01_2_2', 'cs01_1_1'],
  Imran: ['ec01_1_2', 'cs01_1_1', 'pl01_1_1'],
  Lakshmi: ['ec01_2_2'],
  Tenzin: ['ec01_1_1', 'pl01_1_1'],
};

async function addComments(cloud: Cloud) {
  async function say(person: { email: string }, number: number, text: string, replyTo?: string) {
    // A fixed id, so that loading the demo again adds nothing.
    const draftId = `00000000-0000-4000-8000-00000000000${number}`;
    const call = await clientOf(cloud, person);
    return (await call<{ id: string }>('POST', '/api/comments/ec01_1_1', { text, replyTo, draftId })).id;
  }
  const asked = await say(classmate('Imran'), 1, 'Why are the remainders read from last to first?');
  await say(
    { email: DEMO_SUBSCRIBER },
    2,
    'The first one is the ones place. The weights are shown from 0:10.',
    asked,
  );
  await say(classmate('Lakshmi'), 3, 'अब बाइनरी समझ में आई। धन्यवाद!');
}

async function addProgress({ people, operator, clock }: Cloud) {
  for (const [name, lectureIds] of Object.entries(STOPPED_AT)) {
    const userId = await people.ensure(classmate(name));
    await operator.run(() =>
      transact(lectureIds.map((id) => markLastWatched(userId, id, clock.now() - 21 * DAY))),
    );
  }
}

/** Books, comments, and enough progress for the recommendations and the dashboard. */
export async function addDemoCommunity(cloud: Cloud) {
  await addComments(cloud);
  await addProgress(cloud);
  await cloud.operator.run(async () => {
    const { revision } = await findContent('books', { consistent: true });
    await transact([putContent('books', { books: BOOKS }, revision), enqueue('surveyStudents', {})]);
  });
}
