import { quoted } from '../quoted';
import { type Block, runsOf } from './document';
import type { FormattedText } from './formats';
import { parseText } from './parse';
import { renderFormula } from './tex';

const STRAY_TEX = /(?<!\\)\\(?:[()]|left ?[([]|(?:frac|sqrt|begin|sum|int|text|mathrm)[{_^[]).{0,30}/;

const outsideCode = (blocks: Block[]) =>
  runsOf(blocks.filter(({ type }) => type !== 'pre')).filter(({ marks }) => !marks.includes('code'));

/** Messages about what will not render as the author meant. `name` is such as "option B". */
export function findRenderProblems(text: FormattedText & { name: string }) {
  if (!/[$\\]/.test(text.text)) return [];
  return outsideCode(parseText(text)).flatMap((run) => {
    if (run.type === 'formula') {
      const drawn = renderFormula(run.text);
      return 'fault' in drawn
        ? `The formula ${quoted(run.text)} in ${text.name} cannot be drawn: ${drawn.fault}. It is shown as written.`
        : [];
    }
    const [stray] = (run.type === 'text' && STRAY_TEX.exec(run.text)) || [];
    return stray
      ? `${quoted(stray)} in ${text.name} looks like TeX, and is shown as written. A formula needs \\( before it and \\) after it.`
      : [];
  });
}
