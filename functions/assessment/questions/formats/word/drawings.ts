/** Reads pictures and the other objects that Word embeds in text. */
import { pictureMarkup } from '#shared/text/formats';
import { quoted } from '../../../../platform/file-problems';
import { childOf, findDescendants, type XmlElement } from '../../../../platform/xml';
import { type ParseIssue, OBJECT_PLACEHOLDER, type Run } from '../paper/lines';
import { embedPicture } from '../parsed';
import type { Picture } from './package';

const AS_PICTURE = 'In Word, cut it and paste it back as a picture (Paste Special, PNG).';

export const errorRun = (message: string): Run => ({
  text: OBJECT_PLACEHOLDER,
  marks: [],
  html: '',
  faults: [{ message, isFatal: true }],
});

export const warningRun = (message: string): Run => ({ text: '', marks: [], faults: [{ message }] });

export interface Drawing {
  runs: Run[];
  /** The content of its text boxes. */
  boxes: XmlElement[];
  /** Positioned anywhere on the page, and only anchored to its paragraph. */
  isFloating?: boolean;
}

function embeddedObject({ attributes: { ProgID, progId } }: XmlElement) {
  const program = ProgID ?? progId ?? '';
  if (!/equation|mathtype|dsmt/i.test(program))
    return errorRun(
      `It has an object from another program (${quoted(program)}), which cannot be read. ${AS_PICTURE}`,
    );
  return errorRun(
    "It has a MathType or Equation 3.0 formula, which cannot be read. Convert it to one of Word's own equations (right-click it, or use MathType's Convert Equations), or type it again with Insert, Equation.",
  );
}

function isAltered(drawing: XmlElement) {
  const crops = [...findDescendants(drawing, 'srcRect'), ...findDescendants(drawing, 'imagedata')].flatMap(
    ({ attributes }) => Object.entries(attributes).filter(([name]) => /^([ltrb]|crop\w+)$/.test(name)),
  );
  const turns = findDescendants(drawing, 'xfrm').flatMap(({ attributes: { rot, flipH, flipV } }) => [
    rot,
    flipH,
    flipV,
  ]);
  return [...crops.map(([, value]) => value), ...turns].some((value) => value && !/^(0|false)$/.test(value));
}

/** In English Metric Units: a line this long and this flat is a rule across the page. */
const [RULE_WIDTH, RULE_HEIGHT] = [4_000_000, 60_000];

function isRule(drawing: XmlElement) {
  const { cx, cy } = findDescendants(drawing, 'extent')[0]?.attributes ?? {};
  return (Number(cx) > RULE_WIDTH && Number(cy) < RULE_HEIGHT) || !!childOf(drawing, 'rect')?.attributes.hr;
}

export function drawingReader(stored: Map<string | undefined, Picture>, embedded: Map<string, Uint8Array>) {
  function pictureRun(drawing: XmlElement, { attributes }: XmlElement): Run {
    const picture = stored.get(attributes.embed ?? attributes.id);
    if (!picture)
      return errorRun(
        'A picture is only linked to, or is missing from the file. Put it in again with Insert, Pictures.',
      );
    if (!picture.bytes)
      return errorRun(
        `A picture is of a type that cannot be drawn (${picture.extension.toUpperCase().slice(0, 5)}). ${AS_PICTURE}`,
      );
    picture.address ??= embedPicture(embedded, picture.bytes, picture.extension);
    const alt = (findDescendants(drawing, 'docPr')[0]?.attributes.descr ?? '')
      .slice(0, 500)
      .replace(/\s+/g, ' ');
    // Word generates alt text by itself, from a file path or a guess.
    const isOwnAlt = !/automatically generated|AI-generated|\\|\.\w{3,4}$/i.test(alt);
    const faults: ParseIssue[] = isAltered(drawing)
      ? [
          {
            message: `A picture is cropped or turned in Word, and is shown whole and unturned. If that matters: ${AS_PICTURE}`,
          },
        ]
      : [];
    return {
      text: OBJECT_PLACEHOLDER,
      marks: [],
      html: pictureMarkup(picture.address, isOwnAlt ? alt : '', 'html'),
      faults,
    };
  }

  return function readDrawing(drawing: XmlElement): Drawing {
    const only = (run: Run) => ({ runs: [run], boxes: [] });
    const parts = findDescendants(
      drawing,
      'OLEObject',
      'objectEmbed',
      'txbxContent',
      'blip',
      'imagedata',
      'chart',
      'relIds',
    );
    const named = (...names: string[]) => parts.filter(({ name }) => names.includes(name));
    const [object] = named('OLEObject', 'objectEmbed');
    if (object) return only(embeddedObject(object));
    if (named('chart', 'relIds').length > 0)
      return only(errorRun(`It has a chart or SmartArt, which cannot be read. ${AS_PICTURE}`));
    const [boxes, [picture]] = [named('txbxContent'), named('blip', 'imagedata')];
    const shapes = findDescendants(
      drawing,
      'wsp',
      'pic',
      'shape',
      'rect',
      'roundrect',
      'oval',
      'line',
      'polyline',
      'arc',
      'curve',
    );
    const isFloating =
      !!childOf(drawing, 'anchor') || /position: ?absolute/.test(shapes[0]?.attributes.style ?? '');
    if (shapes.length <= 1 && boxes.length > 0) return { runs: [], boxes };
    if (shapes.length <= 1 && picture) return { ...only(pictureRun(drawing, picture)), isFloating };
    if (isRule(drawing)) return { runs: [], boxes: [] };
    return {
      ...only(
        errorRun(
          `It has a figure drawn with Word's shapes, which cannot be read. Select all of it. ${AS_PICTURE}`,
        ),
      ),
      isFloating,
    };
  };
}
