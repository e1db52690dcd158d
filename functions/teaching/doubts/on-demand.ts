/**
 * What needs other areas, such as courses, tests and notifications. Students' operations import it on demand, since the
 * calls that every lecture's page makes seldom get this far.
 */
export { isSittingExam } from '../../assessment/grading';
export { indexAnswer, rankSimilar } from './answers/similarity';
export { showAnswers } from './answers/views';
export { addFollowUp, askDoubt } from './ask';
export { describePlaces } from './describe-places';
export { openFolder } from './open-folder';
export { keepReadable } from './places';
export { requireNotSitting } from './secrecy';
export { showMessages, summaryOf } from './views';
