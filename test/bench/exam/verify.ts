import { isDeepStrictEqual } from 'node:util';
import { ScanCommand } from '@aws-sdk/lib-dynamodb';
import { documentClient } from '#functions/platform/table/client';
import { toMarks } from '#shared/assessment/grading/marking';
import { sum } from '../table/units';

async function itemsByStudent(cloud) {
  const owned = new Map();
  const scan = { TableName: cloud.address.settings.TABLE_NAME, ConsistentRead: true };
  do {
    const page = await cloud.run(() => documentClient().send(new ScanCommand(scan)));
    for (const item of page.Items) {
      const owner = item.userId ?? item.payload?.userId ?? item.pk.split('#').at(-1);
      owned.set(owner, [...(owned.get(owner) ?? []), item]);
    }
    scan.ExclusiveStartKey = page.LastEvaluatedKey;
  } while (scan.ExclusiveStartKey);
  return owned;
}

/** The names of the checks that a student's items fail. The marks are worked out here, from what was acknowledged. */
export function quizFaultsOf({ acknowledged, results }, items) {
  const ofType = (type) => items.filter((item) => item.type === type);
  const once = (type, holds) => ofType(type).length === 1 && holds(ofType(type)[0]);
  const answers = [...acknowledged.values()];
  const marks = sum(answers, (answer) => answer.marks);
  const wrongCount = answers.filter(({ isRight }) => !isRight).length;
  const checks = {
    attempt: once('attempt', ({ graded }) => graded && toMarks(graded.parts) === marks),
    replies: results.every((result) => result.marks === marks),
    leaderboard: once('boardRow', ({ parts }) => toMarks(parts) === marks),
    standing: once(
      'quizStanding',
      ({ attemptCount, openAttempt, first }) =>
        attemptCount === 1 && !openAttempt && toMarks(first?.parts) === marks,
    ),
    deck: once('deck', ({ revision, questions }) => {
      const cards = Object.values(questions).flatMap(({ card }) => card ?? []);
      return revision === 1 && cards.length === wrongCount && cards.every(({ turn }) => turn === 1);
    }),
    streak: once('streak', ({ revision }) => revision === 1),
    roster: ofType('member').length === 1,
    ...Object.fromEntries(ofType('task').map(({ kind }) => [`${kind} task`, false])),
  };
  return Object.keys(checks).filter((name) => !checks[name]);
}

export async function verify(cloud, students, faultsOf) {
  const owned = await itemsByStudent(cloud);
  const lostOf = ({ id, acknowledged }) => {
    const { responses = {} } = owned.get(id).find(({ type }) => type === 'attempt') ?? {};
    const chosen = (place) => [responses[place]?.answer].flat().toSorted((a, b) => a - b);
    return [...acknowledged].filter(
      ([place, { stored }]) => !isDeepStrictEqual(chosen(place), [stored].flat()),
    );
  };
  return {
    answers: sum(students, ({ acknowledged }) => acknowledged.size),
    lost: students.flatMap(lostOf).length,
    faults: students
      .map((student) => faultsOf(student, owned.get(student.id)))
      .filter((faults) => faults.length > 0),
  };
}
