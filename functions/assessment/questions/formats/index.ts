import { extensionOf, UPLOAD_KINDS } from '#shared/content/media/uploads';
import { checkSize, decodeText, toProblem, Unreadable } from '../../../platform/file-problems';
import { isZip } from '../../../platform/zip';
import { assembleQuestions } from './assemble';
import { readGift } from './gift';
import { readMoodle } from './moodle';
import { readPaper } from './paper';
import { headingOf } from './paper/key-start';
import { labelOf } from './paper/labels';
import { type Line, typedLines } from './paper/lines';
import { answerOf, numberOf } from './paper/patterns';
import type { ParsedQuestions } from './parsed';
import { readQuestionsTable } from './table';
import { readWord } from './word';

const SAVE_AS_DOCX = 'Open it in Word, and save it as a Word Document (.docx)';

/** Refuses what a word processor saves other than a .docx, whatever the file is named. */
function refuseOtherDocuments(bytes: Uint8Array, extension: string) {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = file.toString('latin1', 0, 5);
  const holds = (stream: string) =>
    start.startsWith('\xd0\xcf\x11\xe0') && file.includes(stream, 0, 'utf16le');
  if (holds('EncryptedPackage') && extension.startsWith('doc'))
    throw new Unreadable(`The document has a password. ${SAVE_AS_DOCX} without one.`);
  if (holds('WordDocument') || start === '{\\rtf' || (/^(doc|odt)$/.test(extension) && !isWord(bytes)))
    throw new Unreadable(
      `The file is an old Word document (.doc), or another word processor's. ${SAVE_AS_DOCX}.`,
    );
  if (start === '%PDF-') throw new Unreadable(`The file is a PDF. ${SAVE_AS_DOCX}.`);
}

/** A zip file stores its entries' names uncompressed. */
const isWord = (bytes: Uint8Array) =>
  isZip(bytes) && Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes('word/document');

/**
 * GIFT and a typed paper can resemble each other: braces in a paper's code, or lettered statements in GIFT.
 */
function isGift(text: string, lines: Line[]) {
  const braced = text.match(/\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}])/g)?.length ?? 0;
  const count = (test: (line: Line) => unknown) => lines.filter(test).length;
  return (
    braced > 0 &&
    braced > count(answerOf) &&
    braced >= count((line) => labelOf(line)?.name === 'a') &&
    !lines.some(headingOf)
  );
}

/** "Question" may also head a column of a paper's key, but only after its questions. */
function isTable(lines: Line[]) {
  const heading =
    /(^|\t)"?(questions?( text| statement)?|stem|प्रश्न)([ _(-]+(en|eng|english|hi|hindi)\)?)? ?"?(\t|$)/i;
  const at = lines.slice(0, 50).findIndex(({ text }) => text.includes('\t') && heading.test(text));
  return at >= 0 && !lines.slice(0, at).some(numberOf);
}

/** A .txt file may also be Moodle's GIFT export, or a spreadsheet's tab-separated table. */
async function readText(bytes: Uint8Array) {
  const text = decodeText(bytes);
  if (/^\s*<(\?xml|quiz>)/.test(text)) return readMoodle(text);
  const lines = typedLines(text);
  if (isTable(lines)) return readQuestionsTable(bytes);
  return isGift(text, lines) ? readGift(text) : readPaper(lines);
}

async function findQuestions(bytes: Uint8Array, path: string): Promise<ParsedQuestions> {
  const extension = extensionOf(path);
  checkSize(bytes.length, UPLOAD_KINDS.questions.maxBytes);
  refuseOtherDocuments(bytes, extension);
  if (extension === 'docx' || isWord(bytes)) return readWord(bytes);
  if (extension === 'xml') return readMoodle(decodeText(bytes));
  if (extension === 'gift') return readGift(decodeText(bytes));
  return ['txt', 'aiken'].includes(extension) ? readText(bytes) : readQuestionsTable(bytes);
}

/**
 * Reads a question file in any format. An invalid question is reported by line, and the rest are still read.
 */
export async function readQuestions(bytes: Uint8Array, path: string) {
  try {
    const found = await findQuestions(bytes, path);
    if (found.questions.length + found.problems.length === 0)
      throw new Unreadable('The file holds no questions.');
    return assembleQuestions(found);
  } catch (error) {
    return assembleQuestions({ questions: [], problems: [toProblem(error)] });
  }
}

export { BANK_TOO_LARGE, exportedSize } from './bank-size';
export { readEditedQuestion } from './edited';
export { findingAbout } from './parsed';
export { type QuestionsRead, type WrittenQuestion } from './question';
export { writeQuestions } from './write-table';
