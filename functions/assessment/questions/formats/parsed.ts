/** The common output of every format's parser. `assemble.ts` turns it into questions. */
import type { QuestionKind } from '#shared/assessment/grading/marking';
import { MAX_FILE_QUESTIONS } from '#shared/assessment/library/limits';
import type { QuestionDetails, StoredKey } from '#shared/assessment/questions/question';
import type { FormattedText } from '#shared/text/formats';
import { type FileProblem, toProblem, Unreadable } from '../../../platform/file-problems';
import { shortHash } from '../../../platform/short-hash';

export interface ParsedOption {
  /** The label by which answers refer to the option, in lower case: `b`, `2` or `ii`. */
  label: string;
  text: FormattedText;
  /** In a matching question. It is a spare choice if `text` is empty. */
  match?: FormattedText;
}

/** What only a table can say of a question. */
export interface LibraryColumns {
  /** A library question's id, or `new` to say that the row corrects no question. */
  id?: string;
  examOnly?: boolean;
}

export interface ParsedTranslation {
  /** Absent if the file does not say. */
  language?: string;
  text: FormattedText;
  passage: FormattedText;
  /** With the labels of those that they translate. */
  options: ParsedOption[];
  solution: FormattedText;
}

/** A text with no declared format is plain, unless it is detected as HTML. */
export interface ParsedQuestion extends QuestionDetails, LibraryColumns {
  line: number;
  /** Prefixes every message, such as "Question 12", where the author cannot see line numbers. */
  name?: string;
  text: FormattedText;
  passage?: FormattedText;
  options: ParsedOption[];
  solution?: FormattedText;
  translation?: ParsedTranslation;
  /** The answer as typed or, from an unambiguous format, each correct key. */
  answer: string | StoredKey[] | { spellings: string[] };
  caseSensitive?: boolean;
  /** Set if the file states it. Otherwise it is inferred from the answer. */
  kind?: QuestionKind;
  chapter?: string;
  /** Store the texts unchanged, without converting them to a simpler format. */
  isVerbatim?: boolean;
  warnings?: string[];
}

export interface ParsedQuestions {
  questions: ParsedQuestion[];
  problems: FileProblem[];
  warnings?: FileProblem[];
  /** The pictures embedded in the file, by the names that `embedPicture` gave them. */
  pictures?: Map<string, Uint8Array>;
  /** The fields that the file has a column for, so that an empty cell clears one. */
  stated?: Set<string>;
}

/** Adds a picture to `pictures`, and returns the path by which a text refers to it. */
export function embedPicture(pictures: Map<string, Uint8Array>, bytes: Uint8Array, extension: string) {
  const name = `embedded-${shortHash(bytes)}.${extension.toLowerCase()}`;
  pictures.set(name, bytes);
  return name;
}

/** A part that `read` rejects is reported as a problem, and the other parts are still read. */
export function readEachPart<Part extends { line: number; name?: string }>(
  parts: Part[],
  read: (part: Part) => Omit<ParsedQuestion, 'line'>[],
): ParsedQuestions {
  if (parts.length > MAX_FILE_QUESTIONS) {
    const message = `The file has ${parts.length} questions, and the limit is ${MAX_FILE_QUESTIONS}. Split it.`;
    throw new Unreadable(message, parts[MAX_FILE_QUESTIONS]?.line);
  }
  const found: ParsedQuestions = { questions: [], problems: [] };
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

export const findingAbout = (
  { line, name }: { line: number; name?: string },
  message: string,
): FileProblem => ({
  line,
  message: name ? `${name}: ${message}` : message,
});
