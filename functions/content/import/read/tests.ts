import { posix } from 'node:path';
import { findingAbout } from '../../../assessment/questions/formats';
import { quoted } from '../../../platform/file-problems';
import { findLayoutWarnings, findPaperProblems, findPaperWarnings, nameKey } from '../../authoring';
import type { FileLocation } from '../../media';
import type { DraftBank, DraftTest } from '../draft';
import { checkSize, PAPER, readBank } from './banks';
import type { ReadContext } from './read-context';
import { settingsOf, type TestEntry } from './test-entry';

export function warnOfLayout({ findings }: ReadContext, { file, questions }: DraftBank) {
  const warnings = questions.flatMap((question) =>
    findLayoutWarnings(question).map((message) => findingAbout(question, message)),
  );
  findings.add(file, { warnings });
}

/** One chapter's tests. `at` gives the place of the entry with that index. */
export async function readTests(
  reading: ReadContext,
  entries: TestEntry[],
  at: (index: number) => FileLocation,
  isChapterPaid: boolean,
) {
  const { findings } = reading;
  const tests: DraftTest[] = [];
  for (const [index, entry] of entries.entries()) {
    const { id, position, paid = isChapterPaid, name = posix.parse(entry.file).name } = entry;
    const origin = at(index);
    const about = (message: string) => ({ ...origin, message: `The test ${quoted(name)}: ${message}` });
    if (tests.some((other) => nameKey(other.name) === nameKey(name)))
      findings.problems.push(about('Another test in this chapter has the same name.'));
    const bank = await readBank(reading, entry.file, origin, PAPER);
    if (!bank) continue;
    checkSize(reading, bank);
    warnOfLayout(reading, bank);
    const settings = settingsOf(entry, bank.questions.length);
    findings.problems.push(...findPaperProblems(bank.questions, settings).map(about));
    findings.warnings.push(...findPaperWarnings(bank.questions, settings).map(about));
    tests.push({ id, name, paid, position, bank, settings, origin });
  }
  return tests;
}
