import { recordingsApi } from '#shared/teaching/classes/staff-api';
import { addFromLibrary, updateFromLibrary } from '../content/authoring/banks/from-library';
import { addFigure, listQuestions, removeQuestion, saveQuestion } from '../content/authoring/banks/questions';
import { editCourse } from '../content/authoring/courses/edit-course';
import { getStudioCourse } from '../content/authoring/courses/get-course';
import {
  addCourse,
  checkCourse,
  discardDraft,
  publishDraft,
  unpublishCourse,
} from '../content/authoring/courses/lifecycle';
import { orderCourses, orderStreams } from '../content/authoring/courses/ordering';
import { previewCourse, previewItem, previewSalesPage } from '../content/authoring/courses/preview';
import {
  addStream,
  listStudioStreams,
  removeStream,
  renameStream,
} from '../content/authoring/courses/streams';
import { attachFile } from '../content/authoring/files/attach-file';
import {
  deleteLibraryQuestions,
  editLibraryQuestions,
  saveLibraryQuestion,
} from '../content/authoring/library/edit';
import { getLibraryQuestion, getQuestionHistory } from '../content/authoring/library/get-question';
import {
  listLibraryLabels,
  listLibraryQuestions,
  selectLibraryQuestions,
} from '../content/authoring/library/search';
import { arrangePaper } from '../content/authoring/tests/arrange-paper';
import { checkTest } from '../content/authoring/tests/check-test';
import { importQuestions } from '../content/import/banks/import-questions';
import { previewQuestions } from '../content/import/banks/preview';
import { getImport, startImport } from '../content/import/jobs/operations';
import { getLibraryImport, startLibraryImport } from '../content/import/library/job';
import { finishUpload, signPart, startUpload } from '../content/media/uploads/parts';
import { serve } from '../platform/http/serve';
import { addRecording } from '../teaching/classes/staff/recordings';

export const handler = serve([
  addCourse,
  addFigure,
  addFromLibrary,
  addStream,
  arrangePaper,
  attachFile,
  checkCourse,
  checkTest,
  deleteLibraryQuestions,
  discardDraft,
  editCourse,
  editLibraryQuestions,
  finishUpload,
  getImport,
  getLibraryImport,
  getLibraryQuestion,
  getQuestionHistory,
  getStudioCourse,
  importQuestions,
  listLibraryLabels,
  listLibraryQuestions,
  listQuestions,
  listStudioStreams,
  orderCourses,
  orderStreams,
  previewCourse,
  previewSalesPage,
  previewItem,
  previewQuestions,
  publishDraft,
  removeQuestion,
  removeStream,
  renameStream,
  saveLibraryQuestion,
  saveQuestion,
  selectLibraryQuestions,
  signPart,
  startImport,
  startLibraryImport,
  startUpload,
  unpublishCourse,
  updateFromLibrary,
  addRecording,
  // A teacher uploads a recording as an author uploads a lecture.
  { ...startUpload, operation: recordingsApi.startUpload },
  { ...signPart, operation: recordingsApi.signPart },
  { ...finishUpload, operation: recordingsApi.finishUpload },
]);
