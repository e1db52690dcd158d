import { MAX_TEST_MINUTES } from '#shared/assessment/grading/attempts';
import { MAX_PAPER_QUESTIONS, MAX_SECTIONS } from '#shared/assessment/tests/limits';
import { hasTimedSections, layOutPaper, outlinePaper, sectionKey } from '#shared/assessment/tests/paper';
import { PRESETS } from '#shared/assessment/tests/presets';
import { placesOfSubject } from '#shared/assessment/tests/ranking';
import { findScheduleProblem } from '#shared/assessment/tests/schedule';
import type { TestSettings } from '#shared/assessment/tests/settings';
import { pluralize } from '#shared/pluralize';
import { MINUTE } from '#shared/time';
import type { Question } from '../../../assessment/questions';
import { quoted } from '../../../platform/file-problems';

const findRepeat = (values: string[], keyOf = (value: string) => value) =>
  values.find((value, at) => values.findIndex((other) => keyOf(other) === keyOf(value)) < at);

export function findRepeatedSetting({ sections, extraTime }: TestSettings) {
  const section = findRepeat(
    sections.map(({ name }) => name),
    sectionKey,
  );
  if (section) return `The section ${quoted(section)} is listed twice. Keep one.`;
  const student = findRepeat(extraTime.map(({ contact }) => contact));
  return student && `${quoted(student)} is given extra time twice. Keep one.`;
}

/** What would make a paper impossible to sit or to mark. */
export function findPaperProblems(questions: Question[], settings: TestSettings) {
  const paper = layOutPaper(questions, settings);
  const { minutes } = outlinePaper(questions, settings);
  const untimed = paper.sections.find((section) => !section.minutes);
  const problems = [
    findScheduleProblem(settings),
    findRepeatedSetting(settings),
    questions.length > MAX_PAPER_QUESTIONS &&
      `It has ${questions.length} questions, and the limit is ${MAX_PAPER_QUESTIONS}.`,
    paper.sections.length > MAX_SECTIONS &&
      `It has ${paper.sections.length} sections, and the limit is ${MAX_SECTIONS}.`,
    questions.length > 0 && paper.maxParts === 0 && 'Its questions carry no marks.',
    untimed &&
      paper.sections.some((section) => section.minutes) &&
      `The section ${quoted(untimed.name)} has no time of its own. Time every section, or none.`,
    hasTimedSections(paper) &&
      minutes > MAX_TEST_MINUTES &&
      `Its sections take ${minutes} minutes, and the limit is ${MAX_TEST_MINUTES}.`,
    ...settings.sections.map(({ name, answerAny = 0 }) => {
      const section = paper.sections.find((each) => sectionKey(each.name) === sectionKey(name));
      if (!section) return `No question is in the section ${quoted(name)}. Check its spelling.`;
      return (
        answerAny > section.questionCount &&
        `The section ${quoted(name)} asks for any ${answerAny}, and has only ${section.questionCount}.`
      );
    }),
  ];
  return problems.filter((problem) => typeof problem === 'string');
}

/** What is allowed, but is probably not what the author meant. */
export function findPaperWarnings(questions: Question[], settings: TestSettings) {
  const { pattern, opensAt, closesAt, ownMarks, tieBreaks } = settings;
  const paper = layOutPaper(questions, settings);
  const outline = outlinePaper(questions, settings);
  const { name: patternName, usual } = PRESETS[pattern];
  const ownWorth = layOutPaper(questions, { ...settings, ownMarks: true }).questions;
  const overridden = paper.questions.filter(
    ({ worth }, at) => worth.right !== ownWorth[at]?.worth.right || worth.wrong !== ownWorth[at].worth.wrong,
  );
  const unmatched = new Set(
    tieBreaks.flatMap(({ subject }) =>
      subject && placesOfSubject(paper, subject).length === 0 ? subject : [],
    ),
  );
  const warnings = [
    usual &&
      outline.maxMarks !== usual.maxMarks &&
      `It carries ${outline.maxMarks} marks in ${pluralize(outline.questionCount, 'question')}, where ${patternName} has ${usual.maxMarks} in ${usual.questionCount}.`,
    !ownMarks &&
      overridden.length > 0 &&
      `The test's marking overrides the marks written for ${pluralize(overridden.length, 'question')}.`,
    opensAt !== undefined &&
      closesAt !== undefined &&
      closesAt - opensAt < outline.minutes * MINUTE &&
      `It is open for less than its ${outline.minutes} minutes, so nobody gets the full time.`,
    unmatched.size > 0 &&
      `No section or subject is named for ${[...unmatched].map((subject) => quoted(subject)).join(' or ')}, so that breaks no ties.`,
    ...paper.sections.map((section) => {
      const marks = paper.questions.flatMap((each) => (each.section === section ? each.worth.right : []));
      return (
        !!section.answerAny &&
        new Set(marks).size > 1 &&
        `The section ${quoted(section.name)} offers a choice between questions of different marks.`
      );
    }),
  ];
  return warnings.filter((warning) => typeof warning === 'string');
}
