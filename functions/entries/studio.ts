import { importQuestions } from '../importer/studio/banks/import-questions';
import { previewQuestions } from '../importer/studio/banks/preview';
import { addFigure, listQuestions, removeQuestion, saveQuestion } from '../importer/studio/banks/questions';
import { editCourse } from '../importer/studio/courses/edit-course';
import { getStudioCourse } from '../importer/studio/courses/get-course';
import { addCourse, discardDraft, publishDraft, unpublishCourse } from '../importer/studio/courses/lifecycle';
import { orderCourses, orderStreams } from '../importer/studio/courses/ordering';
import { previewCourse, previewItem } from '../importer/studio/courses/preview';
import { addStream, listStudioStreams, removeStream, renameStream } from '../importer/studio/courses/streams';
import { getImport, startImport } from '../importer/studio/imports/operations';
import { attachFile } from '../importer/studio/uploads/attach-file';
import { finishUpload, signPart, startUpload } from '../importer/studio/uploads/parts';
import { serve } from '../platform/http/serve';

export const handler = serve([
  addCourse,
  addFigure,
  addStream,
  attachFile,
  discardDraft,
  editCourse,
  finishUpload,
  getImport,
  getStudioCourse,
  importQuestions,
  listQuestions,
  listStudioStreams,
  orderCourses,
  orderStreams,
  previewCourse,
  previewItem,
  previewQuestions,
  publishDraft,
  removeQuestion,
  removeStream,
  renameStream,
  saveQuestion,
  signPart,
  startImport,
  startUpload,
  unpublishCourse,
]);
