export { findStudents } from './find-students';
export { findGroup, getTaughtGroup, type Group } from './group';
export { planSync, syncStudent } from './sync';
