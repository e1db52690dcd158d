import { addFigure, listQuestions, removeQuestion, saveQuestion } from '../content/authoring/banks/questions';
import { editCourse } from '../content/authoring/courses/edit-course';
import { getStudioCourse } from '../content/authoring/courses/get-course';
import {
  addCourse,
  discardDraft,
  publishDraft,
  unpublishCourse,
} from '../content/authoring/courses/lifecycle';
import { orderCourses, orderStreams } from '../content/authoring/courses/ordering';
import { previewCourse, previewItem } from '../content/authoring/courses/preview';
import {
  addStream,
  listStudioStreams,
  removeStream,
  renameStream,
} from '../content/authoring/courses/streams';
import { attachFile } from '../content/authoring/files/attach-file';
import { importQuestions } from '../content/import/banks/import-questions';
import { previewQuestions } from '../content/import/banks/preview';
import { getImport, startImport } from '../content/import/jobs/operations';
import { finishUpload, signPart, startUpload } from '../content/media/uploads/parts';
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
