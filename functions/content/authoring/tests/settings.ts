import { outlinePaper, DEFAULT_SECTION } from '#shared/assessment/tests/paper';
import { defaultSettings } from '#shared/assessment/tests/presets';
import { findScheduleProblem } from '#shared/assessment/tests/schedule';
import type { TestSettings } from '#shared/assessment/tests/settings';
import { readContact } from '#shared/assessment/tests/typed-values';
import { loadBank, makeBank } from '../../../assessment/questions';
import { InvalidInput } from '../../../platform/errors';
import { quoted } from '../../../platform/file-problems';
import { testOf } from '../../catalog';
import { readName } from '../courses/naming';
import { addItem, type EditOf, isPaidChapter } from '../courses/outline-edits';
import { testFieldsOf } from '../courses/views';
import { type EditContext, mergeFields, requireChapter, requireItem } from '../editing';
import { nameKey, normalizeName } from '../names';
import { checkChapterTests } from './chapter';
import { findRepeatedSetting } from './check';
import { nextTestId } from './ids';

export function addTest({ course, registry }: EditContext, edit: EditOf<'addTest'>) {
  const chapter = requireChapter(course, edit.id);
  const name = readName(edit.name);
  // As after a double tap, or a reply that was lost.
  const justAdded = chapter.items.find((item) => {
    const { outline, settings } = testOf(item) ?? {};
    return (
      nameKey(item.name) === nameKey(name) &&
      outline?.questionCount === 0 &&
      settings?.pattern === edit.pattern
    );
  });
  if (justAdded) return [justAdded.id];

  const settings = defaultSettings(edit.pattern);
  const source = {
    kind: 'test' as const,
    bank: makeBank([]).version,
    settings,
    outline: outlinePaper([], settings),
  };
  const id = nextTestId(registry, chapter.id);
  addItem(chapter, { id, kind: 'test', name, paid: isPaidChapter(chapter), source });
  checkChapterTests(course, id);
  return [id];
}

function requireContact(typed: string) {
  const contact = readContact(typed.trim());
  if (!contact)
    throw new InvalidInput(`Extra time: ${quoted(typed)} is not an e-mail address or a mobile number.`);
  return contact;
}

/** Spells the settings as a course file's reader does, so that they survive an export and an import. */
const normalize = (settings: TestSettings): TestSettings => ({
  ...settings,
  sections: settings.sections
    .filter(({ answerAny, minutes }) => answerAny ?? minutes)
    .map((rule) => ({ ...rule, name: normalizeName(rule.name) || DEFAULT_SECTION })),
  tieBreaks: settings.tieBreaks.map(({ by, subject = '' }) => ({
    by,
    subject: normalizeName(subject) || undefined,
  })),
  extraTime: settings.extraTime.map(({ contact, minutes }) => ({
    contact: requireContact(contact),
    minutes,
  })),
});

export async function editTest({ course }: EditContext, edit: EditOf<'test'>) {
  const item = requireItem(course, edit.id);
  const source = testOf(item);
  if (!source) throw new InvalidInput('id: Not the id of a test');
  const { name, paid, opensAt, closesAt, resultsAt, ...rules } = mergeFields(
    testFieldsOf(item, source),
    edit,
  );
  const settings = normalize({
    ...rules,
    opensAt: opensAt ?? undefined,
    closesAt: closesAt ?? undefined,
    resultsAt: resultsAt ?? undefined,
  });
  const problem = findScheduleProblem(settings) ?? findRepeatedSetting(settings);
  if (problem) throw new InvalidInput(problem);
  Object.assign(item, { name: readName(name), paid });
  Object.assign(source, { settings, outline: outlinePaper(await loadBank(source.bank), settings) });
  checkChapterTests(course, item.id);
}
