import { sum } from '../../sum';
import { type Paper, sectionKey } from './paper';
import type { TieBreak } from './settings';
import { tally } from './verdicts';

/** More than the parts in the marks of any paper. */
const CEILING = 30_000_000;

/** Two shares of at most 300 answers differ by more than one part in this many. */
const SHARE_SCALE = 1_000_000;

const FIELD_WIDTH = 5;

const field = (value: number) => value.toString(36).padStart(FIELD_WIDTH, '0');

/** The places of the questions that a tie rule looks at. */
export function placesOfSubject({ questions }: Paper, subject = '') {
  const words = subject.split(',').flatMap((word) => (word.trim() ? sectionKey(word) : []));
  return [...questions.entries()].flatMap(([place, { question, section }]) => {
    const labels = sectionKey(`${section.name} / ${question.subject ?? ''}`);
    return words.length === 0 || words.some((word) => labels.includes(word)) ? place : [];
  });
}

/** Returns a function that gives a marked paper its rank key. The better paper has the lesser key, and level ones the same. */
export function rankKeyMaker(paper: Paper, tieBreaks: TieBreak[]) {
  const rules = [{ by: 'marks' } satisfies TieBreak, ...tieBreaks].map(({ by, subject }: TieBreak) => ({
    by,
    places: placesOfSubject(paper, subject),
  }));
  return (verdicts: string) =>
    rules
      .map(({ by, places }) => {
        const { parts, right, wrong } = tally(paper, verdicts, places);
        // This share is in the same order as wrong ÷ right, and is defined where none is right.
        return field(
          by === 'marks' ? CEILING - parts : Math.round((SHARE_SCALE * wrong) / (wrong + right || 1)),
        );
      })
      .join('');
}

const haveSameMarks = (a: string, b: string) => a.slice(0, FIELD_WIDTH) === b.slice(0, FIELD_WIDTH);

/** The candidates who share one rank key, and how many are ahead of them: in rank, and by marks alone. */
export type RankRow = [key: string, count: number, ahead: number, withMoreMarks: number];

/** Best first. */
export function buildRankTable(keys: string[]) {
  const rows: RankRow[] = [];
  for (const [ahead, key] of keys.toSorted().entries()) {
    const last = rows.at(-1);
    if (last?.[0] === key) last[1]++;
    else rows.push([key, 1, ahead, last && haveSameMarks(last[0], key) ? last[3] : ahead]);
  }
  return rows;
}

/**
 * `nearest` is the table's last row whose key is not greater than `key`. One who is not among the table's
 * `candidates` is ranked as if added to them. The percentile is the NTA's: the share with at most these marks.
 */
export function standingOf(
  key: string,
  nearest: RankRow | undefined,
  { candidates: counted, isCounted }: { candidates: number; isCounted: boolean },
) {
  const [nearKey = '', count = 0, before = 0, withMore = 0] = nearest ?? [];
  const ahead = nearKey === key ? before : before + count;
  const withMoreMarks = haveSameMarks(nearKey, key) ? withMore : ahead;
  const candidates = isCounted && nearKey === key ? counted : counted + 1;
  const percentile = Math.round((1e9 * (candidates - withMoreMarks)) / candidates) / 1e7;
  return { rank: ahead + 1, candidates, percentile };
}

export const meanOf = (values: number[]) => sum(values) / (values.length || 1);

/** The two marks that a GATE score is scaled between, in the unit of `best`, which is sorted with the highest first. */
export function gateScaleOf(best: number[], total: number) {
  const mean = meanOf(best);
  const deviation = Math.sqrt(meanOf(best.map((each) => (each - mean) ** 2)));
  return {
    qualifying: Math.max(total / 4, mean + deviation),
    top: meanOf(best.slice(0, Math.max(10, Math.ceil(best.length / 1000)))),
  };
}

/** Undefined where too few have done well for the scale to exist. */
export function gateScoreOf(marks: number, { qualifying, top }: ReturnType<typeof gateScaleOf>) {
  if (top <= qualifying) return undefined;
  return Math.min(1000, Math.max(0, Math.round(350 + (550 * (marks - qualifying)) / (top - qualifying))));
}
