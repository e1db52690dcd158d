import { type BulkEdit, libraryApi } from '#shared/assessment/library/api';
import { MAX_TAGS } from '#shared/assessment/questions/question';
import { joinTags, splitTags } from '#shared/assessment/questions/tags';
import { pluralize } from '#shared/pluralize';
import {
  type Change,
  correctionsIn,
  CHANGES_PER_COMMIT,
  enqueueCorrections,
  findRecords,
  isCertification,
  labelKey,
  type LibraryRecord,
  loadSearchableLibrary,
  newQuestionId,
  pickDetails,
  planChange,
  planChanges,
  planPassage,
  rowsOnPassage,
  updateLibrary,
  wordingLookup,
  wordingOf,
} from '../../../assessment/library';
import { type Question, wordingHash } from '../../../assessment/questions';
import { readEditedQuestion } from '../../../assessment/questions/formats';
import { audit } from '../../../platform/audit';
import { handle } from '../../../platform/http/handle';
import { handleWithFileErrors } from '../../../platform/http/handle-file-errors';
import { commitAndCorrect } from '../banks/corrections';
import { EditConflict, Refused } from '../editing';
import { stampOf } from './views';

/** A certification's question is exam-only already, so the author's own mark is left as it is. */
const examOnlyFor = (record: LibraryRecord | undefined, wanted?: boolean) =>
  record?.uses.some(isCertification) ? undefined : wanted;

async function findIds(question: Question) {
  const library = await loadSearchableLibrary();
  const row = library.rows.get(wordingLookup(library)(question) ?? '');
  return {
    twinId: row && wordingOf(row) === wordingHash(question) ? row.id : undefined,
    newId: newQuestionId(question, (id) => library.rows.has(id)),
  };
}

/** A corrected passage is corrected for its whole group. */
async function planForGroup(record: LibraryRecord | undefined, question: Question) {
  if (!record?.passageKey) return { rows: [], changes: [] };
  const group = rowsOnPassage(await loadSearchableLibrary(), record.passageKey, question);
  const rows = group.filter(({ id }) => id !== record.id);
  return { rows, changes: await planChanges(rows, planPassage(question)) };
}

export const saveLibraryQuestion = handleWithFileErrors(libraryApi.saveQuestion, async ({ user, input }) => {
  const question = readEditedQuestion(input.question);
  const corrects = input.replaces?.as === 'correction' ? input.replaces : undefined;
  const { twinId, newId } = await findIds(question);
  const id = corrects?.id ?? newId;
  const [[record], [twin]] = await Promise.all([findRecords([id]), findRecords(twinId ? [twinId] : [])]);
  const edit = { ...pickDetails(question), content: question, examOnly: examOnlyFor(record, input.examOnly) };

  // Saving again what has been saved, as after a lost reply, is no conflict.
  const same = corrects ? record : twin;
  if (same && !same.deleted && planChange(same.id, same, edit).length === 0)
    return { id: same.id, changedDrafts: false };
  if (corrects && (!record || record.deleted || stampOf(record) !== corrects.stamp))
    throw new EditConflict('Someone else has changed or deleted this question since you opened it.');
  const isRewording = !corrects || (record && wordingOf(record) !== wordingHash(question));
  if (twin && isRewording)
    throw new Refused(`The library has a question that reads the same. Search for ${twin.id}.`);

  const group = await planForGroup(record, question);
  const changes = [...planChange(id, record, edit), ...group.changes];
  await commitAndCorrect(changes.slice(0, CHANGES_PER_COMMIT), { actor: user.id }, [
    audit({ actor: user.id, action: corrects ? 'library.edit' : 'library.add', subject: id }),
  ]);
  if (changes.length > CHANGES_PER_COMMIT)
    await updateLibrary(group.rows, {
      actor: user.id,
      plan: planPassage(question),
      extraWrites: enqueueCorrections,
    });
  return { id, changedDrafts: correctionsIn(changes).length > 0 };
});

function editedTags({ tags = [] }: LibraryRecord, { addTags, removeTags }: BulkEdit) {
  const removed = new Set(removeTags.map(labelKey));
  const edited = splitTags(joinTags([...tags, ...addTags])).filter((tag) => !removed.has(labelKey(tag)));
  if (edited.length > MAX_TAGS) throw new Refused(`A question has at most ${MAX_TAGS} tags.`);
  return edited.length > 0 ? edited : undefined;
}

function planBulkEdit(record: LibraryRecord, edit: BulkEdit) {
  const { examOnly, ...labels } = edit.set;
  const cleaned = Object.entries(labels).map(
    ([label, value]) =>
      [label, (typeof value === 'string' ? value.replace(/\s+/g, ' ') : value) || undefined] as const,
  );
  return planChange(record.id, record, {
    ...Object.fromEntries(cleaned),
    tags: editedTags(record, edit),
    examOnly: examOnlyFor(record, examOnly),
  });
}

const auditBatch = (actor: string, action: 'library.editMany' | 'library.delete') => (changes: Change[]) => [
  audit({ actor, action, subject: pluralize(changes.length, 'question') }),
];

const entriesOf = (ids: string[]) => [...new Set(ids)].map((id) => ({ id }));

export const editLibraryQuestions = handle(libraryApi.editQuestions, async ({ user, input }) => {
  const changes = await updateLibrary(entriesOf(input.ids), {
    actor: user.id,
    plan: (_, record) => (record && !record.deleted ? planBulkEdit(record, input) : []),
    extraWrites: auditBatch(user.id, 'library.editMany'),
  });
  return { changed: changes.length };
});

export const deleteLibraryQuestions = handle(libraryApi.deleteQuestions, async ({ user, input }) => {
  const inUse = new Set<string>();
  const changes = await updateLibrary(entriesOf(input.ids), {
    actor: user.id,
    plan({ id }, record) {
      if (record?.uses.length) inUse.add(id);
      return record?.uses.length === 0 ? planChange(id, record, { deleted: true }) : [];
    },
    extraWrites: auditBatch(user.id, 'library.delete'),
  });
  return { deleted: changes.length, inUse: inUse.size };
});
