/** A paragraph as lines, each as it reads on the page. */
import { childOf, findDescendants, type XmlElement } from '../../../../platform/xml';
import { ommlToTex } from '../math/omml';
import { withTexDelimiters } from '../math/tex';
import { labelOf } from '../paper/labels';
import { isCode, type Line, lineOfRuns, OBJECT_PLACEHOLDER, type Run } from '../paper/lines';
import { answerOf, solutionOf } from '../paper/patterns';
import { type Drawing, warningRun } from './drawings';
import { BULLET } from './numbering';
import { valueOf } from './package';
import { fieldProblem, isOn, runFormatOf, readRunPart } from './runs';
import { type Settings, settingsOf, type Styles } from './styles';

/** In twentieths of a point: the indent of code that counts as one space. */
const SPACE_WIDTH = 180;
const MAX_INDENT = 40;

const TRACKED = 'It has tracked changes, and is read as if they were accepted.';
const FLOATING =
  'A floating picture is put after the paragraph that it is tied to. Check that it is with the right question.';

export interface Sources {
  styles: Styles;
  nextLabel: (listId?: string, level?: string, style?: string) => string;
  readDrawing: (drawing: XmlElement) => Drawing;
}

/** Of Word's alternate representations, the newer is supported if it is a drawing or an equation. */
export function chooseAlternateContent(alternatives: XmlElement) {
  const choice = childOf(alternatives, 'Choice');
  const isKnown = choice?.children.some(({ name }) => /^(drawing|oMath|oMathPara|r|p)$/.test(name));
  return (isKnown ? choice : childOf(alternatives, 'Fallback'))?.children ?? [];
}

function contentOf(
  paragraph: XmlElement,
  inherited: Settings,
  isListed: boolean,
  { styles, readDrawing }: Sources,
) {
  const [runs, floating, boxes]: [Run[], Run[], XmlElement[]] = [[], [], []];
  const add = (run?: Run) => run && runs.push(run);
  function addEquation(equation: XmlElement, isDisplayed: boolean) {
    const html = withTexDelimiters(ommlToTex(equation), isDisplayed);
    add(
      html
        ? { text: OBJECT_PLACEHOLDER, marks: [], html }
        : warningRun('An equation is empty. Check that nothing is missing.'),
    );
  }

  function readRun(run: XmlElement) {
    const own = childOf(run, 'rPr');
    const settings = own
      ? settingsOf([inherited, styles.styleOf(valueOf(own, 'rStyle')).run], own)
      : inherited;
    if (isOn(settings, 'vanish'))
      return (
        childOf(run, 't')?.text.trim() &&
        add(warningRun('Hidden text is left out. If it is needed, unhide it.'))
      );
    const look = runFormatOf(settings, styles.usualFont);
    for (const part of run.children.flatMap((each) =>
      each.name === 'AlternateContent' ? chooseAlternateContent(each) : each,
    )) {
      if (!/^(drawing|pict|object)$/.test(part.name)) {
        add(readRunPart(part, look));
        continue;
      }
      const drawing = readDrawing(part);
      (drawing.isFloating ? floating : runs).push(...drawing.runs);
      for (const box of drawing.boxes) boxes.push(box);
    }
  }

  function read(element: XmlElement) {
    const { name, children } = element;
    if (/^(ins|del|moveFrom|moveTo)$/.test(name)) add(warningRun(TRACKED));
    if (name === 'fldSimple') add(fieldProblem(element.attributes.instr));
    if (name === 'r') readRun(element);
    else if (name === 'oMath') addEquation(element, false);
    else if (name === 'oMathPara')
      for (const equation of findDescendants(element, 'oMath')) addEquation(equation, !isListed);
    else if (name === 'AlternateContent') chooseAlternateContent(element).forEach(read);
    else if (!/^(del|moveFrom)$|Pr$/.test(name)) children.forEach(read);
  }
  paragraph.children.forEach(read);
  if (floating.length > 0) add({ text: '\n', marks: [] });
  return { runs: floating.length > 0 ? [...runs, ...floating, warningRun(FLOATING)] : runs, boxes };
}

/** Word divides text into runs wherever it was edited. */
function joinedRuns(runs: Run[]) {
  const joined: Run[] = [];
  const isText = (run: Run) => run.html === undefined && !run.faults && run.text !== '\n';
  for (const run of runs) {
    const last = joined.at(-1);
    const isAlike = last?.marks.join() === run.marks.join() && !last.isColoured === !run.isColoured;
    if (last && isAlike && isText(last) && isText(run)) last.text += run.text;
    else joined.push(run);
  }
  return joined;
}

/** `carried` is the text of paragraphs before it whose ends were deleted as a tracked change. */
export function readParagraph(paragraph: XmlElement, line: number, carried: Run[], sources: Sources) {
  const own = childOf(paragraph, 'pPr');
  const styleId = valueOf(own, 'pStyle');
  const style = sources.styles.styleOf(styleId);
  const settings = settingsOf([style.paragraph], own);
  const listId = valueOf(settings.get('numPr'), 'numId') ?? valueOf(style.paragraph.get('numPr'), 'numId');
  const { runs, boxes } = contentOf(paragraph, style.run, !!listId && listId !== '0', sources);
  if (childOf(own, 'rPr', 'del') ?? childOf(own, 'rPr', 'moveFrom'))
    return { lines: [], boxes, carried: runs };

  const label = sources.nextLabel(listId, valueOf(settings.get('numPr'), 'ilvl'), styleId);
  const written = lineOfRuns(line, runs);
  // A bullet would hide an option, an answer or a solution.
  const isBare = label === BULLET && (labelOf(written) ?? answerOf(written) ?? solutionOf(written));
  const pieces: Run[][] = [[]];
  for (const run of joinedRuns([{ text: isBare ? '' : label, marks: [] }, ...carried, ...runs])) {
    if (run.text === '\n') pieces.push([]);
    else pieces.at(-1)?.push(run);
  }
  const { left, start = left } = settings.get('ind')?.attributes ?? {};
  const indent = ' '.repeat(Math.min(Math.max(Number(start) / SPACE_WIDTH || 0, 0), MAX_INDENT));
  const isHeading =
    /^(heading|title|subtitle)/i.test(style.name) || Number(settings.get('outlineLvl')?.attributes.val) < 9;
  const lines = pieces.map((piece): Line => {
    const bare = lineOfRuns(line, piece);
    const isIndented = indent && isCode(bare);
    return { ...(isIndented ? lineOfRuns(line, [{ text: indent, marks: [] }, ...piece]) : bare), isHeading };
  });
  return { lines, boxes };
}
