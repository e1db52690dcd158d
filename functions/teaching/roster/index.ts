export { findStudents } from './find-students';
export { findGroup, getTaughtGroup } from './group';
export { planSync, syncStudent } from './sync';
