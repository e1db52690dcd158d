import { makeCourseId } from '#shared/content/catalog/ids';
import { seeded } from '../report';

export const [COURSES, CHAPTERS, LECTURES] = [50, 10, 10];

/** Ten minutes at 140 words a minute. */
const [SENTENCES, SENTENCE_WORDS] = [100, 14];
const [COMMON_WORDS, COURSE_WORDS, CHAPTER_WORDS] = [20_000, 400, 40];

const FILLERS = 'the is a of to and we this that in so it you are will be for with as can'.split(' ');
const SYLLABLES = [...'bcdfghklmnprstv'.split(''), 'st', 'tr', 'pl'].flatMap((start) =>
  ['a', 'e', 'i', 'o', 'u', 'en', 'ar', 'ol'].map((end) => start + end),
);

/** Made-up speech with the statistics of real lectures: fillers, words by Zipf's law, and each subject's own terms. */
export function makeCorpus() {
  const random = seeded(11);
  const any = (list) => list[Math.floor(random() * list.length)];
  const byZipf = (list) => list[Math.floor((list.length + 1) ** random()) - 1];
  const times = (length, make) => Array.from({ length }, (_, index) => make(index));
  const coin = (count) =>
    times(count, () => times(2 + Math.floor(random() * 3), () => any(SYLLABLES)).join(''));
  const common = coin(COMMON_WORDS);

  const courses = times(COURSES, (place) => {
    const [id, subject] = [makeCourseId('zz', place + 1), coin(COURSE_WORDS)];
    const chapters = times(CHAPTERS, (chapter) => {
      const topic = coin(CHAPTER_WORDS);
      function word() {
        const draw = random();
        return byZipf(draw < 0.4 ? FILLERS : draw < 0.8 ? common : draw < 0.92 ? subject : topic);
      }
      const lectures = times(LECTURES, (lecture) => ({
        id: `${id}_${chapter + 1}_${lecture + 1}`,
        name: `${any(topic)} ${byZipf(subject)} ${byZipf(common)}`,
        sentences: times(SENTENCES, () => times(SENTENCE_WORDS, word).join(' ')),
      }));
      return { id: `${id}_${chapter + 1}`, name: `${topic[0]} ${any(subject)}`, lectures };
    });
    return { id, name: subject.slice(0, 2).join(' '), chapters };
  });

  const lectures = courses.flatMap(({ chapters }) => chapters.flatMap((chapter) => chapter.lectures));
  const spoken = (count) => any(any(lectures).sentences).split(' ').slice(0, count).join(' ');
  const named = () => any(lectures).name.split(' ')[0];
  const queries = {
    "a lecture's name": () => any(lectures).name,
    'a prefix': () => named().slice(0, 4),
    'a typo': () => named().replace(/(?<=^..)./, 'z'),
    'three spoken words': () => spoken(3),
    'eight spoken words': () => spoken(8),
    'a very common word': () => any(common.slice(0, 30)),
  };
  return { courses, lectures, queries };
}

const clock = (seconds) => new Date(seconds * 1000).toISOString().slice(11, 23);

export const captionsOf = ({ sentences }) =>
  `WEBVTT\n\n${sentences.map((text, at) => `${clock(at * 6)} --> ${clock(at * 6 + 6)}\n${text}.\n`).join('\n')}`;
