export * from './faculty/store';
export {
  banksOf,
  bankVersionOf,
  withBankChanges,
  type CertificationTerms,
  type Chapter,
  type Course,
  type CourseItem,
  type Faculty,
  mediaPrefixesOf,
  type QuizSettings,
  type VideoUpload,
  type WorkingCourse,
  type WorkingItem,
  type ItemSource,
  itemsOf,
  lecturesOf,
  nameIn,
  assessmentOf,
  findInCourse,
  testOf,
  type TestSource,
  quizOf,
  type QuizSource,
  sampleOf,
  startSecondsOf,
  type Stream,
  type YoutubeVideo,
} from './model';
export { courseOutline } from './outline';
export {
  ensureVideoKey,
  findProtectedVideo,
  findUnprotectedVideos,
  markVideoProtected,
  paidVideoOf,
  paidVideosOf,
} from './protected-videos';
export { afterPublication } from './publication';
export {
  expireSalesCopy,
  loadSalesCopy,
  putSalesCopy,
  versionSalesCopy,
  type VersionedSalesCopy,
} from './sales-copy';
export { salesPageOf } from './sales-page';
export {
  checkCourseSize,
  findCourse,
  findCourses,
  findStream,
  findCachedCourse,
  findCachedCourses,
  findPublishedCourses,
  findCachedCatalog,
  listCourseCards,
  listStreams,
  publishCourse,
  putStream,
  updateStream,
  withdrawCourse,
} from './store';
export { lacksKind, upgradeCourse } from './upgrade';
export {
  isDownloadable,
  mediaUrlsOf,
  courseCard,
  itemCards,
  lectureCards,
  newestFirst,
  outlineItem,
} from './views';
export { findWorkspace, listWorkspaces, saveBankChange, saveWorkspace, type Workspace } from './workspace';
