/** What the reader of any format hands on. `assemble.ts` turns it into questions. */
import type { QuestionKind } from '#shared/assessment/grading/marking';
import type { QuestionDetails, StoredKey } from '#shared/assessment/questions/question';
import type { FormattedText } from '#shared/text/formats';
import { digest } from '../../../platform/digest';
import { type Problem, toProblem, Unreadable } from '../../../platform/reading';

export const MAX_FILE_QUESTIONS = 10_000;

export interface FoundOption {
  /** What the file's answers call it, in lower case: `b`, `2` or `ii`. */
  label: string;
  text: FormattedText;
}

/** A text that names no format is plain, unless it turns out to be HTML. */
export interface FoundQuestion extends QuestionDetails {
  line: number;
  /** Such as "Question 12", in a file whose lines its author cannot see. It leads every message. */
  name?: string;
  text: FormattedText;
  options: FoundOption[];
  solution?: FormattedText;
  /** As its author typed it or, from a format that leaves no doubt, each key that is right. */
  answer: string | StoredKey[];
  /** Where the file says so. Otherwise it follows from the answer. */
  kind?: QuestionKind;
  chapter?: string;
  /** Its texts are stored as they are, and not converted to a simpler format. */
  isVerbatim?: boolean;
  warnings?: string[];
}

export interface FoundQuestions {
  questions: FoundQuestion[];
  problems: Problem[];
  warnings?: Problem[];
  /** Those that the file itself holds, by the names that `embedPicture` gave them. */
  pictures?: Map<string, Uint8Array>;
  /** The fields that the file has a column for, so that an empty cell clears one. */
  stated?: Set<string>;
}

/** Gives the address by which a text can show the picture. */
export function embedPicture(pictures: Map<string, Uint8Array>, bytes: Uint8Array, extension: string) {
  const name = `embedded-${digest(bytes)}.${extension.toLowerCase()}`;
  pictures.set(name, bytes);
  return name;
}

/** A part of a file that `read` finds unreadable becomes a problem, and hides no other. */
export function readEach<Part extends { line: number; name?: string }>(
  parts: Part[],
  read: (part: Part) => Omit<FoundQuestion, 'line'>[],
): FoundQuestions {
  if (parts.length > MAX_FILE_QUESTIONS) {
    const message = `The file has ${parts.length} questions, and the limit is ${MAX_FILE_QUESTIONS}. Split it.`;
    throw new Unreadable(message, parts[MAX_FILE_QUESTIONS]?.line);
  }
  const found: FoundQuestions = { questions: [], problems: [] };
  for (const part of parts) {
    const { line, name } = part;
    try {
      found.questions.push(...read(part).map((question) => ({ line, name, ...question })));
    } catch (error) {
      found.problems.push(findingAbout(part, toProblem(error).message));
    }
  }
  return found;
}

export const findingAbout = ({ line, name }: { line: number; name?: string }, message: string): Problem => ({
  line,
  message: name ? `${name}: ${message}` : message,
});
