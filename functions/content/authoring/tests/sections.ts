import { sectionKey } from '#shared/assessment/tests/paper';
import type { TestSettings } from '#shared/assessment/tests/settings';
import type { AssessmentQuestion } from '../../../assessment/questions';

/** New names, by the `sectionKey` of the old ones. */
export type Renames = Map<string, string>;

const keysOf = (questions: AssessmentQuestion[]) => questions.map(({ section }) => sectionKey(section));

/** Sections go by their first questions, so moving or removing one of those would otherwise reorder them. */
export function keepSectionOrder(before: AssessmentQuestion[], after: AssessmentQuestion[]) {
  if (after.length === before.length && after.every((question, at) => question === before[at])) return after;
  const order = [...new Set(keysOf([...before, ...after]))];
  const placeOf = ({ section }: AssessmentQuestion) => order.indexOf(sectionKey(section));
  return after.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** A section's rule follows its new name, and goes with its last question. */
export function followSections(settings: TestSettings, questions: AssessmentQuestion[], renames?: Renames) {
  const present = new Set(keysOf(questions));
  const sections = settings.sections
    .map((rule) => ({ ...rule, name: renames?.get(sectionKey(rule.name)) ?? rule.name }))
    .filter(({ name }) => present.has(sectionKey(name)));
  return { ...settings, sections };
}
