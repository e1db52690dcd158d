import * as z from 'zod';
import { emptyObject, requiredText, time } from '../../api/fields';
import { operations } from '../../api/operation';
import { link, revision } from '../../api/staff-fields';
import { contentId, name } from '../../content/authoring/edits';
import { studioFilesApi, uploadedFile } from '../../content/authoring/files-api';
import { batchId, calendarTime } from '../batches/fields';
import { classId } from './fields';
import { MAX_CLASS_MINUTES } from './rules';

const classFields = z.object({
  title: requiredText(120),
  link: link.describe('To Zoom, Meet, YouTube or any other service'),
  startsAt: calendarTime,
  minutes: z.int().min(5, 'Give 5 at least').max(MAX_CLASS_MINUTES, `Give ${MAX_CLASS_MINUTES} at most`),
});

const recording = z.object({
  state: z.enum(['preparing', 'failed', 'published']),
  path: z.string().optional(),
  error: z.string().optional(),
});

const staffClass = z.object({
  id: z.string(),
  seriesId: z.string(),
  title: z.string(),
  link: z.string(),
  startsAt: time,
  minutes: z.int(),
  isCancelled: z.boolean().optional(),
  presentCount: z.int(),
  recording: recording.optional(),
  revision,
});

export type StaffClass = z.infer<typeof staffClass>;

const ofClass = z.object({ id: batchId, classId });

const change = ofClass.extend({
  revision,
  following: z.boolean().optional().describe('Also the later classes of its weekly series'),
});

export const classesStaffApi = operations({
  listClasses: {
    summary: "A batch's classes, in order",
    method: 'GET',
    path: '/api/staff/batches/{id}/classes',
    access: 'teacher',
    input: z.object({ id: batchId }),
    output: z.object({ classes: z.array(staffClass) }),
  },
  scheduleClasses: {
    summary: 'Schedules one class, or a weekly series, and tells the members',
    method: 'POST',
    path: '/api/staff/batches/{id}/classes',
    access: 'teacher',
    input: classFields.extend({
      id: batchId,
      seriesId: z.uuid().describe('Sent again with the same one, it schedules nothing more'),
      weekdays: z
        .array(z.int().min(0).max(6))
        .min(1, 'Choose a day')
        .max(7)
        .optional()
        .describe('From 0 for Sunday'),
      until: calendarTime.optional().describe("When a series ends. By default, at the batch's end."),
    }),
    output: z.object({ classIds: z.array(z.string()) }),
  },
  changeClass: {
    summary: 'Changes a class that has not ended. If it moves, the members are told.',
    method: 'PUT',
    path: '/api/staff/batches/{id}/classes/{classId}',
    access: 'teacher',
    input: change.extend(classFields.shape),
    output: emptyObject,
  },
  cancelClass: {
    summary:
      "Cancels a class, which then counts for nobody's attendance. If it has not ended, the members are told.",
    method: 'POST',
    path: '/api/staff/batches/{id}/classes/{classId}/cancel',
    access: 'teacher',
    input: change.extend({ reason: requiredText(200).optional().describe('For the members') }),
    output: emptyObject,
  },
});

const { startUpload, signPart, finishUpload } = studioFilesApi;

const UPLOADS = '/api/staff/recordings/uploads/{batch}';

export const recordingsApi = operations({
  startUpload: {
    ...startUpload,
    access: 'teacher',
    path: UPLOADS,
    input: startUpload.input.extend({ kind: z.literal('video') }),
  },
  signPart: { ...signPart, access: 'teacher', path: `${UPLOADS}/part` },
  finishUpload: { ...finishUpload, access: 'teacher', path: `${UPLOADS}/finish` },
  addRecording: {
    summary: "Makes a class's recording a lecture, and publishes that alone as soon as it is ready",
    method: 'POST',
    path: '/api/staff/recordings/{id}/{classId}',
    access: 'teacher',
    input: ofClass.extend({
      name,
      placeId: contentId.describe("A chapter's id, or a course's for its chapter of recordings"),
      paid: z.boolean().default(true),
      youtube: z.string().trim().max(1000).optional(),
      upload: uploadedFile.optional(),
    }),
    output: emptyObject,
  },
});
