import { toMarks } from '#shared/assessment/grading/marking';
import type { AnalysisGroup } from '#shared/assessment/tests/fields';
import { gateScoreOf } from '#shared/assessment/tests/ranking';
import { isUncounted, tally } from '#shared/assessment/tests/verdicts';
import { groupBy } from '#shared/group-by';
import { sumOf } from '#shared/sum';
import { SECOND } from '#shared/time';
import type { Ranking } from '../../tests';
import type { MarkedAttempt, TestPaper } from './marking';

const WEAKEST_SHOWN = 3;

export function comparisonOf(ranking: Ranking, places = [...ranking.questions.keys()]) {
  const marksOf = (field: 'average' | 'topTenth') =>
    toMarks(sumOf(places, (place) => ranking.questions[place]?.[field] ?? 0));
  return { averageMarks: marksOf('average'), topTenthMarks: marksOf('topTenth') };
}

const missedIn = ({ marks, maxMarks }: AnalysisGroup) => maxMarks - marks;

const gapIn = ({ marks, topTenthMarks = marks }: AnalysisGroup) => topTenthMarks - marks;

/** One candidate's paper by section and topic, beside everyone's if there is a `ranking`. */
export function analyse(paper: TestPaper, { slots, verdicts }: MarkedAttempt, ranking?: Ranking) {
  function groupOf(
    places: number[],
    labels: { name: string; subject?: string },
    maxParts?: number,
  ): AnalysisGroup {
    const { parts, right, wrong, left, partial } = tally(paper, verdicts, places);
    const counted = places.filter((place) => !isUncounted(verdicts.charAt(place)));
    return {
      ...labels,
      marks: toMarks(parts),
      maxMarks: toMarks(maxParts ?? sumOf(counted, (place) => paper.questions[place]?.worth.right ?? 0)),
      right,
      wrong,
      left,
      partial,
      seconds: Math.round(sumOf(places, (place) => slots[place]?.response?.spent ?? 0) / SECOND),
      ...(ranking && comparisonOf(ranking, places)),
    };
  }

  const placed = paper.questions.map(({ question: { subject, topic }, section }, place) => ({
    place,
    section,
    subject,
    topic,
  }));
  const placesOf = (entries: typeof placed) => entries.map(({ place }) => place);
  const sections = paper.sections.map((section) =>
    groupOf(
      placesOf(placed.filter((each) => each.section === section)),
      { name: section.name },
      section.maxParts,
    ),
  );
  const byTopic = groupBy(
    placed.filter(({ topic }) => topic),
    ({ subject, topic }) => JSON.stringify([subject, topic]).toLowerCase(),
  );
  const topics = [...byTopic.values()].map((entries) =>
    groupOf(placesOf(entries), { name: entries[0]?.topic ?? '', subject: entries[0]?.subject }),
  );
  const { parts, partial, lost } = tally(paper, verdicts);
  return {
    partial,
    lostMarks: toMarks(lost),
    sections,
    topics,
    weakest: (topics.length > 0 ? topics : sections)
      .filter((group) => missedIn(group) > 0)
      .toSorted((a, b) => missedIn(b) - missedIn(a) || gapIn(b) - gapIn(a))
      .slice(0, WEAKEST_SHOWN),
    distribution: ranking?.distribution ?? [],
    ...(ranking && {
      ...comparisonOf(ranking),
      topMarks: toMarks(ranking.toppers[0]?.parts ?? 0),
      gateScore: ranking.gateScale && gateScoreOf(parts, ranking.gateScale),
    }),
  };
}
