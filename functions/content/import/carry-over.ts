import type { NearMatch } from '#shared/assessment/library/fields';
import { reformat, translationFrom } from '#shared/assessment/questions/carry-translation';
import { QUESTION_LABELS } from '#shared/assessment/questions/question';
import { identifyQuestions, type Library, type Proposal, withLabels } from '../../assessment/library';
import { type AssessmentQuestion, type Question, questionFingerprint } from '../../assessment/questions';
import type { WrittenQuestion } from '../../assessment/questions/formats';
import type { DraftBank } from './draft';

/** Fields that a file may omit. Each has the name of its column, except the chapter. */
const OPTIONAL_FIELDS = [
  'solution',
  'marks',
  'negativeMarks',
  'level',
  'year',
  'tags',
  'keepOrder',
  'passage',
  'chapterId',
  ...QUESTION_LABELS,
] as const;

export function withoutFileFields(written: WrittenQuestion): Question {
  const { line: _line, name: _name, chapter: _chapter, id: _id, examOnly: _examOnly, ...question } = written;
  return question;
}

function carryTranslation(question: Question, before: Question | undefined, stated: Set<string>) {
  const [own, kept] = [question.translation, before && translationFrom(before, question)];
  if (!stated.has('questionTranslated')) return kept;
  if (!own || own.language !== kept?.language) return own;
  return {
    ...own,
    passage: stated.has('passageTranslated') ? own.passage : kept.passage,
    parts: stated.has('aTranslated') ? own.parts : (own.parts ?? kept.parts),
    solution: stated.has('solutionTranslated') ? own.solution : kept.solution,
  };
}

/**
 * Where the file has no column for a field, an existing question keeps its value: a file of corrected answer keys
 * must not erase the solutions.
 */
export function carryOver(
  question: AssessmentQuestion,
  before: Question | undefined,
  stated: Set<string>,
): AssessmentQuestion {
  const kept = OPTIONAL_FIELDS.filter(
    (field) =>
      !stated.has(field === 'chapterId' ? 'chapter' : field) &&
      question[field] === undefined &&
      before?.[field] !== undefined,
  );
  const { translation } = question;
  const merged = {
    ...question,
    ...Object.fromEntries(kept.map((field) => [field, before?.[field]])),
    ...(kept.includes('passage') && { passageFormat: before?.passageFormat }),
    ...(question.kind === 'short' &&
      before?.kind === 'short' &&
      !stated.has('caseSensitive') && { caseSensitive: question.caseSensitive ?? before.caseSensitive }),
    ...(kept.includes('solution') && {
      solutionFormat: before?.solutionFormat,
      translation: translation?.solution
        ? {
            ...translation,
            solution: reformat(translation.solution, question.solutionFormat, before?.solutionFormat),
          }
        : translation,
    }),
  };
  return { ...merged, translation: carryTranslation(merged, before, stated) };
}

export function describeMatch(
  { id, isLikely }: Proposal,
  written: WrittenQuestion,
  stored: Question,
): NearMatch {
  const excerpt = ({ text, format }: Question) => ({ text, format });
  return { id, isLikely, line: written.line, written: excerpt(written), stored: excerpt(stored) };
}

interface Destination {
  library: Library;
  present: AssessmentQuestion[];
  chapterIdOf: (name?: string) => string | undefined;
  /** Whether a near match is a correction of the question that it resembles. */
  accepts: (proposal: Proposal) => boolean;
}

/** Converts a file's questions for an assessment, each with the id of its library question. */
export function toStoredQuestions({ questions: rows, stated }: DraftBank, destination: Destination) {
  const { library, present, chapterIdOf } = destination;
  const { ids, proposals } = identifyQuestions(rows, destination);
  const known = new Map(present.map((question) => [question.id, question]));
  const questions = rows.map((row, at) => {
    const id = ids[at] ?? '';
    const before = known.get(id);
    const question = carryOver(
      { ...withoutFileFields(row), id, chapterId: chapterIdOf(row.chapter) },
      before,
      stated,
    );
    // An export has the library's labels, and importing it again must change nothing.
    const exported = before && questionFingerprint(withLabels(before, library.rows.get(id)));
    return before && exported === questionFingerprint(question) ? before : question;
  });
  const matches = proposals.map((proposal) =>
    describeMatch(proposal, rows[proposal.at] as WrittenQuestion, known.get(proposal.id) as Question),
  );
  return { questions, matches };
}
