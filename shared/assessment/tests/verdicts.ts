/**
 * A candidate's marked paper is one character for each question, so that a hundred thousand fit in memory: `r` right,
 * `w` wrong, `l` left, `x` beyond the number that its section counts, or the digit of how many options earned part marks.
 */
import { isAnswered, type Outcome } from '../grading/marking';
import { judgeStoredAnswer } from '../questions/answering';
import { keyByIndex, rightOptionSets } from '../questions/keys';
import { listIn, type QuestionContent, type StoredAnswer } from '../questions/kinds/rules';
import type { Paper, Worth } from './paper';

const CODES = { right: 'r', wrong: 'w', left: 'l' };
const UNCOUNTED = 'x';

export const isUncounted = (verdict: string) => verdict === UNCOUNTED;

export const isPartial = (verdict: string) => Number(verdict) > 0;

/** Part marks are for an answer that is not right. */
export function outcomeOfVerdict(verdict: string): Outcome {
  if (verdict === CODES.right) return 'right';
  return verdict === CODES.left || verdict === UNCOUNTED ? 'left' : 'wrong';
}

export function partsOf(verdict: string, { right, wrong, perOption }: Worth) {
  if (isPartial(verdict)) return Math.min(right, Number(verdict) * perOption);
  return { right, wrong, left: 0 }[outcomeOfVerdict(verdict)];
}

export interface Response {
  /** As it was asked, so that the answer's indexes fit, but with today's key. */
  question: QuestionContent;
  answer?: StoredAnswer;
}

function verdictOf({ question, answer }: Response, { perOption }: Worth) {
  const outcome = judgeStoredAnswer(question, answer);
  if (outcome !== 'wrong' || perOption === 0) return CODES[outcome];
  const chosen = listIn(answer);
  const hasNoWrongOption = rightOptionSets(keyByIndex(question)).some((set) =>
    chosen.every((option) => set.includes(option)),
  );
  return hasNoWrongOption && chosen.length > 0 ? String(chosen.length) : CODES.wrong;
}

/** In "any 5 of these 10" the first five answers count. A question with marks to all fills a place that is left. */
function markSection(responses: Response[], verdicts: string[], answerAny = responses.length) {
  const priorities = responses.map(({ question, answer }) =>
    isAnswered(answer) ? 0 : question.marksToAll ? 1 : 2,
  );
  const byPriority = [...verdicts.keys()].toSorted((a, b) => (priorities[a] ?? 0) - (priorities[b] ?? 0));
  const counted = new Set(byPriority.slice(0, answerAny));
  return verdicts.map((verdict, at) => (counted.has(at) ? verdict : UNCOUNTED)).join('');
}

/** `responses` has one entry for each of the paper's questions. */
export function markPaper({ questions, sections }: Paper, responses: Response[]) {
  const verdicts = questions.map(({ worth }, place) => verdictOf(responses[place] as Response, worth));
  return sections
    .map(({ start, questionCount, answerAny }) => {
      const end = start + questionCount;
      return markSection(responses.slice(start, end), verdicts.slice(start, end), answerAny);
    })
    .join('');
}

/** Totals over the questions at these places, or over the whole paper. `lost` is to negative marking. */
export function tally({ questions }: Paper, verdicts: string, places: Iterable<number> = questions.keys()) {
  const totals = { parts: 0, lost: 0, right: 0, wrong: 0, left: 0, partial: 0 };
  for (const place of places) {
    const verdict = verdicts.charAt(place);
    const worth = questions[place]?.worth;
    if (!worth || verdict === UNCOUNTED) continue;
    const parts = partsOf(verdict, worth);
    totals.parts += parts;
    totals.lost -= Math.min(parts, 0);
    totals[isPartial(verdict) ? 'partial' : outcomeOfVerdict(verdict)]++;
  }
  return totals;
}

export function scoreOfVerdicts(paper: Paper, verdicts: string) {
  const { parts, right, wrong, left } = tally(paper, verdicts);
  return { parts, maxParts: paper.maxParts, right, wrong, left };
}
