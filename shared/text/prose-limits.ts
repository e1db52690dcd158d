/** For the questions on the home page and on a course's page. */
export const MAX_FAQ = { entries: 20, question: 200, answer: 1000 };

export const PROSE_HINT = 'It may have # headings, **bold**, *italics*, lists, tables and [links](/support).';
