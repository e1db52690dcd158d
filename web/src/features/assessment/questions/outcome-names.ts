export const OUTCOME_NAMES = { right: 'Correct', wrong: 'Wrong', left: 'Unanswered' };
