export * from './faculty/store';
export {
  bankOf,
  type CertificationTerms,
  type Chapter,
  type Course,
  type CourseItem,
  type Faculty,
  prefixesOf,
  type QuizSettings,
  type VideoUpload,
  type WorkingCourse,
  type WorkingItem,
  type ItemSource,
  itemsOf,
  lecturesOf,
  nameIn,
  quizIn,
  quizOf,
  type QuizSource,
  startOf,
  type Stream,
  type YoutubeVideo,
} from './model';
export { courseOutline } from './outline';
export { afterPublication } from './publication';
export {
  checkFits,
  findCourse,
  findCourses,
  findStream,
  findBusyCourse,
  findBusyCourses,
  findShelves,
  listCourseCards,
  listStreams,
  publishCourse,
  putStream,
  reviseStream,
  withdrawCourse,
} from './store';
export { lacksKind, upgradeCourse } from './upgrade';
export { addressesOf, courseCard, itemCards, lectureCards, newestFirst, outlineItem } from './views';
export { findWorkspace, listWorkspaces, saveWorkspace, type Workspace } from './workspace';
