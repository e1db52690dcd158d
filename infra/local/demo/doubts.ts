import type { Place } from '#shared/teaching/doubts/fields';
import type { Cloud } from '../types';
import { clientOf } from './client';
import { classmate, DEMO_SUBSCRIBER } from './people';

const TEACHER = { email: 'teacher@example.com' };

interface DemoDoubt {
  by: { email: string };
  place: Place;
  text: string;
  answer?: string;
  isPublished?: true;
}

const DOUBTS: DemoDoubt[] = [
  {
    by: classmate('Imran'),
    place: { itemId: 'ec01_1_1', seconds: 32 },
    text: 'Why are the remainders read from last to first?',
    answer:
      'The first division finds the ones place, and each later one a place further left. So $13 = 1 \\cdot 2^3 + 1 \\cdot 2^2 + 0 \\cdot 2^1 + 1 \\cdot 2^0$ gives its digits from the right.',
    isPublished: true,
  },
  {
    by: { email: DEMO_SUBSCRIBER },
    place: { itemId: 'ec01_1_n', page: 1 },
    text: 'What is the largest number that $n$ bits can hold?',
    answer: 'They make $2^n$ patterns, and one of those is zero. So the largest is $2^n - 1$.',
    isPublished: true,
  },
  {
    by: { email: DEMO_SUBSCRIBER },
    place: { itemId: 'ec01_2_2', seconds: 20 },
    text: 'Is $\\overline{A + B}$ the same as $\\overline{A} + \\overline{B}$?',
    answer:
      'No. Try $A = 1$ and $B = 0$. When the bar breaks, the sign changes: $\\overline{A} \\cdot \\overline{B}$.',
  },
  {
    by: classmate('Imran'),
    place: { itemId: 'ec01_1_1', seconds: 20 },
    text: 'If each place is worth twice the one to its right, what is $0.101_2$ worth?',
  },
  {
    by: classmate('Lakshmi'),
    place: { itemId: 'ec01_2_n', page: 1 },
    text: 'NAND और NOR को universal gate क्यों कहते हैं?',
  },
];

/** Fictional doubts on the first course. Their ids are fixed, so that loading the demo again adds nothing. */
export async function addDemoDoubts(cloud: Cloud) {
  const [admin, teacher] = [
    await clientOf(cloud, { email: 'admin@example.com' }),
    await clientOf(cloud, TEACHER),
  ];
  const teacherIds = [await cloud.people.ensure(TEACHER)];
  await admin('PUT', '/api/staff/doubts/teachers/ec01', { teacherIds, revision: 0 });

  for (const [at, { by, place, text, answer, isPublished }] of DOUBTS.entries()) {
    const [student, draftId] = [await clientOf(cloud, by), `00000000-0000-4000-8000-00000000000${at}`];
    const { id } = await student<{ id: string }>('POST', '/api/doubts/mine', { draftId, place, text });
    const path = `/api/staff/doubts/students/${await cloud.people.ensure(by)}/${id}`;
    if (answer) await teacher('POST', `${path}/messages`, { draftId, text: answer, readUpTo: 1 });
    if (isPublished) await teacher('PUT', `${path}/publication`, { question: text, answer });
  }
}
