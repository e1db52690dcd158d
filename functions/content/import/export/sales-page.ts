import { type Course, loadSalesCopy, sampleOf } from '../../catalog';

/** The sample is named by its title and chapter, since its id may differ in another academy. */
export async function salesPageEntries(course: Course) {
  const { about, outcomes, faq } = await loadSalesCopy(course);
  const sample = sampleOf(course);
  const chapter = course.chapters.find(({ items }) => items.some(({ id }) => id === sample?.id));
  return {
    about: about || undefined,
    outcomes: outcomes.length > 0 ? outcomes : undefined,
    sample: sample && { name: sample.name, chapter: chapter?.name },
    faq: faq.length > 0 ? faq.map(({ question, answer }) => ({ question, answer })) : undefined,
  };
}
