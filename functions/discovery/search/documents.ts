import pMap from 'p-map';
import { type Course, courseCard, itemCards, itemsOf } from '../../content/catalog';
import { type SearchDocument, packSentences, type SearchIndex } from './engine';
import { readSentences } from './files';

const KIND_WORDS = {
  lecture: 'lecture video',
  notes: 'notes pdf',
  slides: 'slides ppt',
  quiz: 'quiz test',
  test: 'mock test series',
};

/** A captions file's key contains its hash, so the previous index's transcript can be reused. */
export function transcriptsFrom(last?: SearchIndex) {
  const known = new Map(
    last?.entries.map(({ captionKeys }, place) => [captionKeys.join(), last.transcripts[place]]),
  );
  return async (keys: string[]) =>
    known.get(keys.join()) ?? packSentences((await Promise.all(keys.map(readSentences))).flat());
}

/** The search documents for a course and each of its items. */
export async function documentsOf(
  course: Course,
  transcriptOf: ReturnType<typeof transcriptsFrom>,
): Promise<SearchDocument[]> {
  const { id, name, path, poster, description, language } = courseCard(course);
  const captions = new Map(itemsOf(course).map((item) => [item.id, item.captions?.map(({ key }) => key)]));
  const items = await pMap(
    itemCards(course),
    async (item) => {
      const captionKeys = captions.get(item.id) ?? [];
      return {
        entry: { ...item, language, captionKeys },
        context: `${item.chapterName} ${name} ${KIND_WORDS[item.kind]}`,
        transcript: await transcriptOf(captionKeys),
      };
    },
    { concurrency: 10 },
  );
  const own: SearchDocument = {
    entry: {
      id,
      kind: 'course',
      name,
      path,
      poster,
      paid: false,
      courseName: name,
      language,
      captionKeys: [],
    },
    context: `course ${course.instructorIds.join(' ')}`,
    about: description,
    transcript: await transcriptOf([]),
  };
  return [own, ...items];
}
