import { type PreviewedQuestion, studioBanksApi } from '#shared/content/authoring/banks-api';
import type { Finding } from '#shared/content/authoring/files-api';
import { groupBy } from '#shared/group-by';
import { pageAtOffset } from '#shared/page-at-offset';
import { InvalidInput, NotFound } from '../../../platform/errors';
import { hasFile, putJson, readJson } from '../../../platform/files';
import { handle } from '../../../platform/http/handle';
import { type CourseSource, batchPrefix, storeFigures } from '../../media';
import type { DraftBank } from '../draft';

/** Few enough for a phone to render at once. */
const PAGE_SIZE = 20;

const previewKey = (batch: string) => `${batchPrefix(batch)}questions.json`;

/** Stores a dry run's questions beside its uploads, and their pictures so that the preview can show them. */
export async function storePreview(
  batch: string,
  source: CourseSource,
  banks: DraftBank[],
  { problems, warnings }: { problems: Finding[]; warnings: Finding[] },
) {
  const byLine = groupBy([...problems, ...warnings], ({ file, line }) => `${line} ${file}`);
  const files = [...new Map(banks.map((bank) => [bank.file, bank])).values()];
  const previewed = files
    .flatMap(({ file, questions }) => questions.map((question) => ({ file, ...question })))
    .map(({ file, line, name, ...question }, at): PreviewedQuestion => {
      const findings = new Set(byLine.get(`${line} ${file}`)?.map(({ message }) => message));
      return { number: at + 1, file, line, name, question, findings: [...findings] };
    });
  await storeFigures(
    source,
    files.flatMap(({ figures }) => figures),
  );
  await putJson(previewKey(batch), previewed);
}

export const previewQuestions = handle(studioBanksApi.previewQuestions, async ({ input }) => {
  const { batch, only, cursor = '0' } = input;
  if (!/^\d{1,6}$/.test(cursor)) throw new InvalidInput('cursor: Not a cursor of this list');
  if (!(await hasFile(previewKey(batch)))) throw new NotFound('That preview');
  const all = await readJson<PreviewedQuestion[]>(previewKey(batch));
  const warned = all.filter(({ findings }) => findings.length > 0);
  return {
    ...pageAtOffset(only ? warned : all, cursor, PAGE_SIZE),
    total: all.length,
    withWarnings: warned.length,
  };
});
