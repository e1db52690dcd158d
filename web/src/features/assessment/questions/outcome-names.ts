import { msg } from '#shared/text/messages';

export const OUTCOME_NAMES = { right: msg('Correct'), wrong: msg('Wrong'), left: msg('Unanswered') };
