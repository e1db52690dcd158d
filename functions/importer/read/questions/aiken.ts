import { Unreadable } from '../../../platform/reading';
import { readEach } from './found';

interface Block {
  line: number;
  lines: string[];
}

const OPTION = /^\s*\(?([a-z])[.)](?:\s+(.*))?$/i;
const ANSWER = /^\s*answers?\s*:(.*)$/i;

export const hasAikenAnswer = (text: string) => text.split('\n').some((line) => ANSWER.test(line));

const letterOf = (line = '') => OPTION.exec(line)?.[1]?.toLowerCase();

/** A question ends at its answer or, lacking that, where text follows its options and leads to another option A. */
function blocksOf(text: string) {
  const blocks: Block[] = [];
  let open: Block | undefined;
  let lastOptionAt = -1;
  for (const [index, line] of text.split('\n').entries()) {
    if (!open && !line.trim()) continue;
    if (open && lastOptionAt >= 0 && letterOf(line) === 'a') {
      const rest = open.lines.splice(lastOptionAt + 1);
      while (rest[0]?.trim() === '') rest.shift();
      blocks.push((open = { line: index + 1 - rest.length, lines: rest }));
    }
    if (!open) {
      blocks.push((open = { line: index + 1, lines: [] }));
      lastOptionAt = -1;
    }
    if (letterOf(line) === 'a' ? open.lines.length > 0 : letterOf(line) && lastOptionAt >= 0) {
      lastOptionAt = open.lines.length;
    }
    open.lines.push(line);
    if (ANSWER.test(line)) open = undefined;
  }
  return blocks;
}

function readQuestion({ lines }: Block) {
  const answer = ANSWER.exec(lines.at(-1) ?? '')?.[1]?.trim();
  if (!answer) throw new Unreadable('The question has no answer. End it with a line such as "ANSWER: B".');
  const start = lines.findIndex((line, index) => index > 0 && letterOf(line) === 'a');
  if (start < 0)
    throw new Unreadable('The question has no options. Put each on a line, as in "A. First option".');

  const options: { letter: string; text: string }[] = [];
  for (const line of lines.slice(start, -1)) {
    const [letter, last] = [letterOf(line), options.at(-1)];
    if (letter && options.some((option) => option.letter === letter)) {
      throw new Unreadable(`Two options have the letter ${letter.toUpperCase()}.`);
    }
    if (letter) options.push({ letter, text: OPTION.exec(line)?.[2]?.trim() ?? '' });
    else if (last) last.text = `${last.text}\n${line}`.trim();
  }
  const text = { text: lines.slice(0, start).join('\n').trim() };
  return [
    { text, answer, options: options.map((each) => ({ label: each.letter, text: { text: each.text } })) },
  ];
}

export const readAiken = (text: string) => readEach(blocksOf(text), readQuestion);
