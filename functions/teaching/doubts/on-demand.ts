/**
 * What needs the question library, tests, search or notifications. Students' operations import it on demand, since the
 * calls that every lecture's page makes seldom get this far.
 */
export { isSittingExam } from '../../assessment/grading';
export { indexAnswer, rankSimilar } from './answers/similarity';
export { addFollowUp, askDoubt } from './ask';
export { keepReadable } from './places';
export { requireNotSitting } from './secrecy';
