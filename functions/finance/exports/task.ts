import { Readable } from 'node:stream';
import { pMapIterable } from 'p-map';
import { daysOf, periodOf } from '#shared/finance/periods';
import type { ExportKind } from '#shared/finance/rules';
import {
  invoiceFileName,
  findDeliveriesOn,
  findDocumentsOfMonth,
  type Invoice,
  type KeyMode,
} from '../../commerce/orders';
import { putFile } from '../../platform/files';
import { log } from '../../platform/runtime';
import { pagesOf, transact } from '../../platform/table';
import { onTask } from '../../platform/tasks/run';
import { refreshDifferences } from '../reconcile/difference-state';
import { findRun } from '../reconcile/store';
import { BYTE_ORDER_MARK, toCsv, csvRows } from './csv';
import { gstr1Sheets } from './gstr1';
import { DIFFERENCE_COLUMNS, SALES_COLUMNS, TRANSFER_COLUMNS, WEBHOOK_LOG_COLUMNS } from './registers';
import { type ExportJob, findExport, exportFolderOf, putExport } from './store';
import { type ZipEntry, streamZip } from './zip';

export type PdfOf = (document: Invoice) => Promise<Uint8Array>;

async function* webhookLog(month: string) {
  yield BYTE_ORDER_MARK + toCsv(WEBHOOK_LOG_COLUMNS, []);
  for (const day of daysOf(periodOf(month))) {
    for await (const deliveries of pagesOf((cursor) => findDeliveriesOn(day, { cursor, limit: 500 })))
      yield csvRows(WEBHOOK_LOG_COLUMNS, deliveries);
  }
}

async function* entriesOf(
  { mode, month, kind }: Pick<ExportJob, 'mode' | 'month' | 'kind'>,
  pdfOf: PdfOf,
  omitted?: ExportKind,
): AsyncGenerator<ZipEntry> {
  const wanted = (...kinds: ExportKind[]) =>
    kinds.some((each) => each === kind || (kind === 'month' && each !== omitted));
  const folder = kind === 'month' ? (name: string) => `${name}/` : () => '';
  const sheet = (name: string, text: string) => ({ name: `${name}.csv`, content: [BYTE_ORDER_MARK + text] });
  const period = periodOf(month);
  const documents = wanted('sales', 'gstr1', 'invoices') ? await findDocumentsOfMonth(mode, month) : [];

  if (wanted('sales'))
    yield sheet(
      'sales',
      toCsv(
        SALES_COLUMNS,
        documents.toSorted((a, b) => a.datedAt - b.datedAt),
      ),
    );
  if (wanted('differences'))
    yield sheet('differences', toCsv(DIFFERENCE_COLUMNS, await refreshDifferences(mode, period)));
  if (wanted('transfers'))
    yield sheet('transfers', toCsv(TRANSFER_COLUMNS, (await findRun(mode, period))?.result?.transfers ?? []));
  if (wanted('webhooks')) yield { name: 'webhooks.csv', content: webhookLog(month) };
  if (wanted('gstr1')) {
    for (const [name, text] of Object.entries(gstr1Sheets(documents)))
      yield { name: `${folder('gstr1')}${name}.csv`, content: [text] };
  }
  if (wanted('invoices')) {
    const entryOf = async (document: Invoice) => ({
      name: folder('invoices') + invoiceFileName(document.number),
      content: [await pdfOf(document)],
    });
    yield* pMapIterable(documents, entryOf, { concurrency: 10 });
  }
}

export const booksOf = (mode: KeyMode, month: string, pdfOf: PdfOf) =>
  entriesOf({ mode, month, kind: 'month' }, pdfOf, 'webhooks');

async function* unwrapped(entries: AsyncIterable<ZipEntry>) {
  for await (const { content } of entries) for await (const chunk of content) yield Buffer.from(chunk);
}

async function writeExportFile(job: ExportJob, pdfOf: PdfOf) {
  const { id, mode, month, kind } = job;
  const zipped = kind === 'month' || kind === 'gstr1' || kind === 'invoices';
  const name = `${mode === 'test' ? 'test-' : ''}${kind}-${month}.${zipped ? 'zip' : 'csv'}`;
  const content = Readable.from((zipped ? streamZip : unwrapped)(entriesOf(job, pdfOf)), {
    objectMode: false,
  });
  await putFile(exportFolderOf(id) + name, content, {
    contentType: zipped ? 'application/zip' : 'text/csv; charset=utf-8',
  });
}

async function markFailed({ id }: { id: string }) {
  const job = await findExport(id);
  if (job?.state === 'running') await transact([putExport({ ...job, state: 'failed' })]);
}

/** The worker injects `loadOrRenderPdf`, since an area's index exports no rendering code. */
export const writeExport = (pdfOf: PdfOf) =>
  onTask(
    'writeExport',
    async ({ payload: { id } }) => {
      const job = await findExport(id);
      if (job?.state !== 'running') return;
      const state = await writeExportFile(job, pdfOf).then(
        () => 'done' as const,
        (error: unknown) => {
          log().error('An export failed', { id, error });
          return 'failed' as const;
        },
      );
      await transact([putExport({ ...job, state })]);
    },
    markFailed,
  );
