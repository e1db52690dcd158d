import { listParts, writeParts } from '#functions/admin/export/parts';
import { loadOrRenderPdf } from '#functions/commerce/orders/invoices/tasks';
import { createExportFolder } from '#infra/course-on-disk';
import { connect, type Target } from '../connect';
import { progressLine } from './import-output';

export async function runExportAll(folder: string, { videos, ...target }: Target & { videos: boolean }) {
  const { runtime } = await connect(target);
  const [{ write, read }, progress] = [await createExportFolder(folder), progressLine()];
  const parts = await runtime.run(listParts);
  const onPart = (detail: string) =>
    progress.show({ step: 'Exporting', done: parts.indexOf(detail), total: parts.length, detail });
  await runtime
    .run(() =>
      writeParts({ parts }, { write, read: videos ? read : undefined }, { pdfOf: loadOrRenderPdf, onPart }),
    )
    .finally(progress.clear);
  console.log(`Exported the academy to ${folder}. It holds students' personal data, so keep it safe.`);
}
