import type { SettlementUpload } from '#shared/finance/api';
import type { KeyMode } from '../../commerce/orders';
import { NotFound } from '../../platform/errors';
import { putJson, readJson } from '../../platform/files';
import { exists, getItem, missing, put, queryAll, remove, SKIP, sortable } from '../../platform/table';
import type { SettlementLine } from './line';

const partition = (mode: KeyMode) => `SETTLEMENT_UPLOADS#${mode}`;
const key = (mode: KeyMode, id: string) => ({ pk: partition(mode), sk: id });
const linesFile = (id: string) => `finance/settlements/${id}.json`;

/** The uploaded file, which may name payers. The bucket deletes it after a week. */
export const uploadedFileKey = (fileId: string) => `uploads/finance/sent/${fileId}`;

export const uploadId = (lastAt: number, hash: string) => `${sortable(lastAt)}-${hash}`;

export const findUpload = (mode: KeyMode, id: string) =>
  getItem<SettlementUpload>(key(mode, id), { consistent: true });

/** The uploads whose last line is at or after `time`. */
export const findUploads = (mode: KeyMode, time: number) =>
  queryAll<SettlementUpload>({ pk: partition(mode), from: sortable(time), consistent: true });

export const putUpload = (mode: KeyMode, upload: SettlementUpload) =>
  put({ ...key(mode, upload.id), type: 'settlementUpload', ...upload }, { if: missing(), orElse: SKIP });

export const dropUpload = (mode: KeyMode, id: string) =>
  remove(key(mode, id), { if: exists(), orElse: new NotFound('That upload') });

export const saveLines = (id: string, lines: SettlementLine[]) => putJson(linesFile(id), lines);

export const loadLines = (id: string) => readJson<SettlementLine[]>(linesFile(id));
