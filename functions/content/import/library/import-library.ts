import type { LibraryImportReport, LibraryImportRequest } from '#shared/assessment/library/api';
import {
  MAX_FILE_QUESTIONS,
  MAX_LIBRARY_QUESTIONS,
  MAX_NEAR_MATCHES,
} from '#shared/assessment/library/limits';
import { chunk } from '#shared/chunk';
import { pluralize } from '#shared/pluralize';
import {
  contentFingerprint,
  enqueueCorrections,
  findRecords,
  getQuestions,
  identifyQuestions,
  type Library,
  LibraryFull,
  type LibraryRecord,
  loadSearchableLibrary,
  pickDetails,
  planChange,
  updateLibrary,
} from '../../../assessment/library';
import { type AssessmentQuestion, wordingHash } from '../../../assessment/questions';
import { findingAbout, type WrittenQuestion } from '../../../assessment/questions/formats';
import { audit } from '../../../platform/audit';
import { transact } from '../../../platform/table';
import { type CourseSource, type OnProgress, runWithProgress, storeFigure } from '../../media';
import { carryOver, describeMatch, withoutFileFields } from '../carry-over';
import type { DraftBank } from '../draft';
import { readBank } from '../read/banks';
import { Findings, inFileOrder } from '../read/findings';
import { withFingerprints } from '../read/fingerprints';

const COMPARED_AT_ONCE = 500;

interface Options extends Omit<LibraryImportRequest, 'corrections'> {
  source: CourseSource;
  actor: string;
  /** Absent where nobody can be asked about near matches, which are then named in warnings. */
  corrections?: string[];
  onProgress?: OnProgress;
  /** Called with the file's contents and findings, before anything is stored. */
  onRead?: (banks: DraftBank[], findings: Findings) => Promise<void>;
}

interface Row {
  id: string;
  written: WrittenQuestion;
}

export const refusedImport = (message: string): LibraryImportReport => ({
  added: 0,
  updated: 0,
  unchanged: 0,
  duplicates: 0,
  matches: [],
  problems: [{ message }],
  warnings: [],
});

function planRow(
  { id, written }: Row,
  stated: Set<string>,
  record?: LibraryRecord,
  stored?: AssessmentQuestion,
) {
  const question = carryOver({ ...withoutFileFields(written), id }, stored, stated);
  const changes = planChange(id, record, {
    ...pickDetails(question),
    content: question,
    examOnly: written.examOnly,
  });
  if (!record || !stored) return { outcome: 'added', changes } as const;
  // The file is older than a correction, which importing it again must not undo.
  const isOutdated =
    !!changes[0]?.content &&
    (record.formerFingerprints.includes(contentFingerprint(question)) ||
      (!written.id && wordingHash(question) === id && !!record.wording));
  if (isOutdated) return { outcome: 'duplicates' as const, changes: [] };
  return { outcome: changes.length > 0 ? 'updated' : 'unchanged', changes } as const;
}

async function compareRows(rows: Row[], stated: Set<string>, library: Library, onProgress?: OnProgress) {
  const compared = [];
  for (const batch of chunk(rows, COMPARED_AT_ONCE)) {
    const known = await findRecords(batch.map(({ id }) => id).filter((id) => library.rows.has(id)));
    const records = new Map(
      known.flatMap((record) => (record && !record.deleted ? [[record.id, record]] : [])),
    );
    const stored = new Map(
      (await getQuestions([...records.values()])).map((question) => [question.id, question]),
    );
    compared.push(
      ...batch.map((row) => ({
        ...row,
        outcome: planRow(row, stated, records.get(row.id), stored.get(row.id)).outcome,
      })),
    );
    onProgress?.({ step: 'Comparing with the library', done: compared.length, total: rows.length });
  }
  return compared;
}

async function planImport(
  { file, questions, stated }: DraftBank,
  findings: Findings,
  { corrections, onProgress }: Options,
) {
  const library = await loadSearchableLibrary();
  const accepted = new Set(corrections);
  const { ids, proposals } = identifyQuestions(questions, { library, accepts: ({ id }) => accepted.has(id) });
  const identified = questions.map((written, at) => ({ id: ids[at] ?? '', written }));
  const rows = await compareRows(identified, stated, library, onProgress);

  const warn = (at: number, message: string) =>
    findings.add(file, { warnings: [findingAbout(questions[at] as WrittenQuestion, message)] });
  for (const { at, id } of proposals.slice(corrections ? MAX_NEAR_MATCHES : 0))
    warn(
      at,
      `The library's question ${id} reads nearly the same. If this corrects it, write that id in an id column.`,
    );
  for (const [at, { id, outcome }] of rows.entries())
    if (outcome === 'duplicates')
      warn(at, `This is an earlier version of the library's question ${id}, and is left out.`);
  const added = rows.filter(({ outcome }) => outcome === 'added').length;
  if (added > 0 && library.rows.size + added > MAX_LIBRARY_QUESTIONS)
    findings.problems.push({
      message: `${new LibraryFull().message} It has ${library.rows.size}, and the file adds ${added}.`,
    });

  const shown = proposals.slice(0, MAX_NEAR_MATCHES);
  const near = await getQuestions(shown.flatMap(({ id }) => library.rows.get(id) ?? []));
  const matches = shown.map((proposal, at) =>
    describeMatch(proposal, questions[proposal.at] as WrittenQuestion, near[at] as AssessmentQuestion),
  );
  return { rows, matches };
}

async function storeRows(
  rows: Row[],
  { figures, stated }: DraftBank,
  { source, actor, onProgress }: Options,
) {
  await runWithProgress(
    'Drawing pictures',
    figures.map((figure) => () => storeFigure(source, figure)),
    onProgress,
  );
  await transact([audit({ actor, action: 'library.import', subject: pluralize(rows.length, 'question') })]);
  await updateLibrary(rows, {
    actor,
    async plan(row, record) {
      const [stored] = record && !record.deleted ? await getQuestions([record]) : [];
      return planRow(row, stated, record, stored).changes;
    },
    extraWrites: enqueueCorrections,
    onProgress: (done) => onProgress?.({ step: 'Adding to the library', done, total: rows.length }),
  });
}

/** With any problem, nothing is stored. An import that is cut short is finished by running it again. */
export async function importIntoLibrary(options: Options): Promise<LibraryImportReport> {
  const { path, dryRun, onRead } = options;
  const findings = new Findings();
  const seen: DraftBank[] = [];
  const source = await withFingerprints(options.source, findings);
  const read = await readBank(
    { source, findings, onQuestions: (bank) => seen.push(bank) },
    path,
    {},
    { maxQuestions: MAX_FILE_QUESTIONS },
  );
  const { rows = [], matches = [] } = read ? await planImport(read, findings, options) : {};
  await onRead?.(seen, findings);

  const changing = rows.filter(({ outcome }) => outcome === 'added' || outcome === 'updated');
  if (read && !dryRun && findings.problems.length === 0 && changing.length > 0) {
    try {
      await storeRows(changing, read, options);
    } catch (error) {
      if (!(error instanceof LibraryFull)) throw error;
      return refusedImport(`${error.message} Only some of the file's questions were added.`);
    }
  }
  const countOf = (wanted: string) => rows.filter(({ outcome }) => outcome === wanted).length;
  const repeats = read ? (seen[0]?.questions.length ?? 0) - rows.length : 0;
  return {
    added: countOf('added'),
    updated: countOf('updated'),
    unchanged: countOf('unchanged'),
    duplicates: countOf('duplicates') + repeats,
    matches,
    problems: inFileOrder(findings.problems),
    warnings: inFileOrder(findings.warnings),
  };
}
