/** A test's questions in the order that they are asked, with what each is worth. */
import { sum, sumOf } from '../../sum';
import { PARTS_PER_MARK, type QuestionKind, toMarks } from '../grading/marking';
import type { MarkingRules } from './settings';

interface Listed {
  kind: QuestionKind;
  section?: string;
  subject?: string;
  marks?: number;
  negativeMarks?: number;
}

/** In parts of a mark. `wrong` is not positive. */
export interface Worth {
  right: number;
  wrong: number;
  perOption: number;
}

export interface Section {
  name: string;
  /** The place in the paper of its first question, from 0. */
  start: number;
  questionCount: number;
  /** Present only if it is fewer than all. */
  answerAny?: number;
  minutes?: number;
  maxParts: number;
}

export interface Paper<Question extends Listed = Listed> {
  /** `index` is the question's place in the bank. */
  questions: { question: Question; index: number; section: Section; worth: Worth }[];
  sections: Section[];
  maxParts: number;
}

/** The name of the section of questions that name none. */
export const DEFAULT_SECTION = 'General';

export const sectionKey = (name = '') =>
  (name.normalize('NFKC').replace(/\s+/g, ' ').trim() || DEFAULT_SECTION).toLowerCase();

function worthOf(question: Listed, { marking, partMarks, ownMarks }: MarkingRules): Worth {
  const { kind } = question;
  const rule = marking[kind === 'single' || kind === 'multiple' ? kind : 'numeric'];
  const { marks = rule.marks, negativeMarks } = ownMarks ? question : {};
  const scale = marks / rule.marks;
  const toParts = (value: number) => Math.round(PARTS_PER_MARK * value);
  return {
    right: toParts(marks),
    wrong: 0 - toParts(negativeMarks ?? rule.penalty * scale),
    perOption: kind === 'multiple' ? toParts(partMarks * scale) : 0,
  };
}

/** Sections come in the order of their first questions, and each keeps its questions in their order. */
export function layOutPaper<Question extends Listed>(bank: Question[], rules: MarkingRules): Paper<Question> {
  const listed = bank.map((question, index) => ({
    question,
    index,
    worth: worthOf(question, rules),
    key: sectionKey(question.section),
  }));
  const paper: Paper<Question> = { questions: [], sections: [], maxParts: 0 };
  for (const key of new Set(listed.map((each) => each.key))) {
    const own = listed.filter((each) => each.key === key);
    const { answerAny = own.length, minutes } =
      rules.sections.find(({ name }) => sectionKey(name) === key) ?? {};
    const best = own.map(({ worth }) => worth.right).toSorted((a, b) => b - a);
    const section = {
      name: own[0]?.question.section || DEFAULT_SECTION,
      start: paper.questions.length,
      questionCount: own.length,
      answerAny: answerAny < own.length ? answerAny : undefined,
      minutes,
      maxParts: sum(best.slice(0, answerAny)),
    };
    paper.sections.push(section);
    paper.questions.push(...own.map(({ question, index, worth }) => ({ question, index, worth, section })));
    paper.maxParts += section.maxParts;
  }
  return paper;
}

export const hasTimedSections = ({ sections }: { sections: Pick<Section, 'minutes'>[] }) =>
  sections.length > 0 && sections.every(({ minutes }) => minutes);

/** What a page says of a paper before anyone sits it. */
export function outlinePaper(bank: Listed[], settings: MarkingRules & { minutes: number }) {
  const paper = layOutPaper(bank, settings);
  const isTimed = hasTimedSections(paper);
  return {
    questionCount: bank.length,
    maxMarks: toMarks(paper.maxParts),
    minutes: isTimed ? sumOf(paper.sections, ({ minutes = 0 }) => minutes) : settings.minutes,
    sections: paper.sections.map(({ name, questionCount, answerAny, minutes, maxParts }) => ({
      name,
      questionCount,
      answerAny,
      minutes: isTimed ? minutes : undefined,
      maxMarks: toMarks(maxParts),
    })),
  };
}

export type PaperOutline = ReturnType<typeof outlinePaper>;
