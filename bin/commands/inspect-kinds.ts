import { readLecturesTable } from '#functions/content/import/read/lectures-table';
import { MAX_CAPTIONS_BYTES, readCaptions } from '#functions/content/media/read/captions';
import { readSettlementExport } from '#functions/finance/settlements/read-export';
import { MAX_TABLE_BYTES } from '#functions/platform/tables/read-table';

export const lectures = {
  field: 'lectures',
  maxBytes: MAX_TABLE_BYTES,
  async read(bytes: Uint8Array) {
    const { lectures: rows, ...findings } = await readLecturesTable(bytes);
    const found = rows.map(
      ({ chapter, title, youtubeId, startSeconds, file, durationSeconds, paid = false }) => ({
        chapter,
        title,
        youtubeId,
        startSeconds,
        file,
        durationSeconds,
        paid,
      }),
    );
    return { found, ...findings };
  },
};

export const captions = {
  field: 'cues',
  maxBytes: MAX_CAPTIONS_BYTES,
  async read(bytes: Uint8Array) {
    const { cues, problems } = readCaptions(bytes);
    return { found: cues.map(({ start, end, text }) => ({ start, end, text })), problems };
  },
};

export const settlement = {
  field: 'rows',
  maxBytes: MAX_TABLE_BYTES,
  async read(bytes: Uint8Array) {
    const { lines, problems } = await readSettlementExport(bytes);
    const found = lines.map(({ entityId, type, amount, fee, tax, settlementId = null, settledAt }) => ({
      entityId,
      type,
      amount,
      fee,
      tax,
      settlementId,
      settledAt: settledAt ? new Date(settledAt).toISOString() : null,
    }));
    return { found, problems };
  },
};
