/** The checks that need the question library, tests and grading. Students' operations import them on demand. */
export { isSittingExam } from '../../assessment/grading';
export { checkPlace, keepReadable } from './places';
export { requireNotSitting } from './secrecy';
