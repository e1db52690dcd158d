import { sectionKey } from '#shared/assessment/tests/paper';
import { arrangementOf } from '#shared/content/authoring/arrangement';
import { studioTestsApi } from '#shared/content/authoring/tests-api';
import { InvalidInput } from '../../../platform/errors';
import { quoted } from '../../../platform/file-problems';
import { handle } from '../../../platform/http/handle';
import { editBank } from '../banks/edit-bank';
import { isJsonEqual } from '../differences';
import { EditConflict, Refused } from '../editing';
import { normalizeName } from '../names';

export const arrangePaper = handle(studioTestsApi.arrangePaper, async ({ user, input }) => {
  const sections = input.sections
    .filter(({ ids }) => ids.length > 0)
    .map((section) => ({ ...section, name: normalizeName(section.name) }));
  const keys = sections.map(({ name }) => sectionKey(name));
  const twin = sections.find(({ name }, at) => keys.indexOf(sectionKey(name)) < at);
  if (twin) throw new Refused(`There is already a section named ${quoted(twin.name)}.`);
  const wanted = sections.map(({ name, ids }) => ({ name, ids }));

  await editBank(input.id, { actor: user.id, action: 'test.arrange' }, ({ questions }) => {
    const current = arrangementOf(questions);
    if (isJsonEqual(current, wanted)) return { questions };
    if (!isJsonEqual(current, input.was))
      throw new EditConflict('Someone else has changed this paper. It is shown as it is now.');
    if (!isJsonEqual(wanted.flatMap(({ ids }) => ids).toSorted(), questions.map(({ id }) => id).toSorted()))
      throw new InvalidInput('sections: Name each question once');

    const byId = new Map(questions.map((question) => [question.id, question]));
    const placed = (id: string, section: string) => {
      const question = byId.get(id);
      if (!question) return [];
      // One that names no section is in the default one already, and moving it there is no change.
      return !question.section && sectionKey(section) === sectionKey() ? question : { ...question, section };
    };
    return {
      questions: wanted.flatMap(({ name, ids }) => ids.flatMap((id) => placed(id, name))),
      edits: [],
      ordersSections: true,
      renames: new Map(
        sections.flatMap(({ name, formerName }) => (formerName ? [[sectionKey(formerName), name]] : [])),
      ),
    };
  });
  return {};
});
