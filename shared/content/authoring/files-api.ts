import * as z from 'zod';
import { emptyObject } from '../../api/fields';
import { operations } from '../../api/operation';
import { ITEM_KINDS } from '../catalog/ids';
import { UPLOAD_KIND_NAMES } from '../media/uploads';
import { contentId, name } from './edits';

export const batch = z.uuid().describe('Chosen by the caller, for files that belong together');

const path = z.string().min(1).max(300).describe("The file's name, or its path within a course folder");

export const uploadedFile = z.object({ batch, path });

export const MAX_UPLOAD_PARTS = 1000;

const partUrl = z.string().describe('PUT the part here within an hour, and keep the ETag of the reply');

export const finding = z.object({
  file: z.string().optional(),
  line: z.int().optional(),
  message: z.string(),
});

const items = z.array(z.object({ id: z.string(), kind: z.enum(ITEM_KINDS), name: z.string() })).optional();

const report = z.object({
  outcome: z.enum(['created', 'updated', 'unchanged', 'checked', 'refused']),
  name: z.string().optional(),
  chapterCount: z.int(),
  lectureCount: z.int(),
  testCount: z.int().optional().describe('Absent if its files have no tests'),
  courseId: z.string().optional(),
  path: z.string().optional(),
  stream: z.object({ id: z.string(), name: z.string() }).optional(),
  added: items,
  changed: items,
  removed: items,
  changes: z.array(z.string()).optional().describe('Every change to a course that exists, in words'),
  overwrites: z.array(z.string()).optional().describe('What only a forced import does'),
  version: z.int().optional().describe('Of the course that it was compared with'),
  problems: z.array(finding),
  warnings: z.array(finding),
});

const importRequest = z.object({
  table: path.optional().describe('A lone table. Without it, the batch is a course folder.'),
  folderName: z.string().max(300),
  course: name.optional(),
  stream: name.optional(),
  dryRun: z.boolean(),
  forceVersion: z.int().optional().describe("Accepts a dry run's `overwrites`, while its `version` holds"),
});

export const progress = z.object({
  step: z.string(),
  done: z.int(),
  total: z.int(),
  detail: z.string().optional(),
});

export type Finding = z.infer<typeof finding>;
export type ImportReport = z.infer<typeof report>;
export type ImportRequest = z.infer<typeof importRequest>;
export type ImportProgress = z.infer<typeof progress>;

export const studioFilesApi = operations({
  startUpload: {
    summary: 'Checks the type and size of a file, and begins its upload in parts',
    method: 'PUT',
    path: '/api/staff/studio/uploads/{batch}',
    access: 'author',
    input: uploadedFile.extend({ kind: z.enum(UPLOAD_KIND_NAMES), size: z.int().min(0) }),
    output: z.object({ partBytes: z.int(), url: partUrl.describe('For the first part') }),
  },
  signPart: {
    summary: 'The address for one part of an upload',
    method: 'PUT',
    path: '/api/staff/studio/uploads/{batch}/part',
    access: 'author',
    input: uploadedFile.extend({ number: z.int().min(1).max(MAX_UPLOAD_PARTS) }),
    output: z.object({ url: partUrl }),
  },
  finishUpload: {
    summary: 'Joins the parts of an upload',
    method: 'PUT',
    path: '/api/staff/studio/uploads/{batch}/finish',
    access: 'author',
    input: uploadedFile.extend({ etags: z.array(z.string().max(100)).min(1).max(MAX_UPLOAD_PARTS) }),
    output: emptyObject,
  },
  attachFile: {
    summary:
      'Checks an uploaded file and puts it in a draft. A video is prepared afterwards. Fails with `unreadable` or `edit_conflict`.',
    method: 'PUT',
    path: '/api/staff/studio/files/{id}',
    access: 'author',
    input: uploadedFile.extend({
      id: contentId.describe("A lecture's; a chapter's for notes and slides; or the course's for its poster"),
      slot: z.enum(['video', 'captions', 'poster', 'notes', 'slides']),
      language: z.string().max(20).optional().describe("Of captions; by default as the file's name says"),
      replaces: z.string().max(64).optional().describe('The `content` or `version` that is there now'),
    }),
    output: emptyObject,
  },
  startImport: {
    summary: 'Runs a batch through the importer, in the background',
    method: 'POST',
    path: '/api/staff/studio/imports/{batch}',
    access: 'author',
    input: importRequest.extend({ batch }),
    output: emptyObject,
  },
  getImport: {
    summary: "A batch's latest import",
    method: 'GET',
    path: '/api/staff/studio/imports/{batch}',
    access: 'author',
    input: z.object({ batch }),
    output: z.object({
      request: importRequest,
      progress: progress.optional(),
      report: report.optional().describe('Present once it has ended'),
    }),
  },
});
