import sharp from 'sharp';
import { transact } from '#functions/platform/table/index';
import { cancelTask } from '#functions/platform/tasks/store';
import { questionsTable } from '#test/attempts';
import { newCloud } from '#test/cloud';
import { importInto, writeFiles } from '#test/course-files';
import { FORUM, setForumSecret } from '#test/forum';

export const LECTURES_PER_COURSE = 100;
export const QUIZ_QUESTIONS = 10;

const CHAPTERS = 10;
const COURSES_PER_TEACHER = 2;
const COURSES_PER_STREAM = 10;
const STREAMS = ['Computer Science', 'Electrical', 'Mechanical', 'Civil', 'Chemical'];

export const times = (count, make) => Array.from({ length: count }, (_, place) => make(place));

export const smallPicture = (format) =>
  sharp({ create: { width: 160, height: 160, channels: 3, background: 'teal' } })
    .toFormat(format)
    .toBuffer();

function courseFiles(number) {
  const label = String(number).padStart(2, '0');
  const lecture = (place) =>
    `Chapter ${place % CHAPTERS},Lecture ${place} on the methods of subject ${label},${label}${String(place).padStart(9, 'x')}`;
  return {
    'lectures.csv': ['chapter,title,url', ...times(LECTURES_PER_COURSE, lecture)].join('\n'),
    'quiz.csv': questionsTable(QUIZ_QUESTIONS, `Quiz ${label}`).replace(/,(chapter|Free|Paid)$/gm, ''),
    'test.csv': questionsTable(90, `Test ${label}`).replace(/,(chapter|Free|Paid)$/gm, ''),
    'course.yaml': `name: Engineering subject ${label}
description: ${'What the subject covers, and whom it is for. '.repeat(4)}
stream: ${STREAMS[Math.floor(number / COURSES_PER_STREAM)]}
instructors: [Teacher ${Math.floor(number / COURSES_PER_TEACHER)} (fictional)]
certification: { file: test.csv, price: 60, retake_price: 30, retake_days: 7, questions: 30, signatures: 2 }
chapters:
${times(CHAPTERS, (place) => `  - { name: Chapter ${place}, quiz: quiz.csv }`).join('\n')}`,
  };
}

export async function newAcademy() {
  const cloud = await newCloud({ config: { forum: { url: FORUM } } });
  await setForumSecret(cloud);
  return cloud;
}

/** Each has ten chapters with a quiz, and a certification. Returns their ids. */
export async function importCourses(cloud, count) {
  const { functions } = cloud;
  const notify = functions.notify.bind(functions);
  const [ids, held] = [[], []];
  functions.notify = (...notice) => held.push(notice);
  for (let number = 0; number < count; number++)
    ids.push((await importInto(cloud, writeFiles(courseFiles(number)))).courseId);
  functions.notify = notify;

  // Each import asks for the search index, and building it once does for them all.
  const taskOf = ([, { Records }]) => Records[0].dynamodb.NewImage;
  const needless = held.filter((notice) => taskOf(notice).kind?.S === 'updateSearchIndex').slice(1);
  for (const notice of held) {
    if (needless.includes(notice)) await cloud.run(() => transact([cancelTask(taskOf(notice).id.S)]));
    else notify(...notice);
    await functions.idle();
  }
  return ids;
}
