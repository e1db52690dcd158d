import { longIstDate } from '../../time';
import type { Grade } from './grades';
import type { Shape, TextShape } from './shapes';

/** A4 landscape, in points. */
export const CERTIFICATE_SIZE = { width: 842, height: 595 };

export interface Signature {
  name: string;
  title: string;
}

export interface CertificateContent {
  issuer: string;
  /** The issuer's own colour, and its icon as a `data:` URL. */
  color?: string;
  icon?: string;
  holder: string;
  courseName: string;
  issuedAt: number;
  /** Two in variant 1, otherwise one. */
  signatures: Signature[];
  /** This field and those below are absent from a preview. */
  grade?: Grade;
  publicId?: string;
  /** The verification URL, and its QR code as rows of dark modules. */
  verification?: { url: string; modules: boolean[][] };
  revoked?: boolean;
}

const [PAPER, INK, MUTED, RED, DEEP_RED, TEAL, GOLD] = [
  '#fffdf8',
  '#1a1b1e',
  '#5c5f66',
  '#c92a2a',
  '#8f1d1d',
  '#087f5b',
  '#d9a441',
];

const PANEL = 214;
const LEFT = 262;
const WIDTH = 528;
const QR = { x: 55, y: 404, size: 104 };

const round = (number: number) => Math.round(number * 100) / 100;
const rectangle = (x: number, y: number, width: number, height: number) =>
  `M${round(x)} ${round(y)}h${round(width)}v${round(height)}h${round(-width)}z`;

function ellipse(x: number, y: number, long: number, short = long, degrees = 0) {
  const [dx, dy] = [Math.cos, Math.sin].map((part) => round(long * part((degrees * Math.PI) / 180))) as [
    number,
    number,
  ];
  const arc = `a${long} ${short} ${degrees} 1 0`;
  return `M${round(x - dx)} ${round(y - dy)}${arc} ${2 * dx} ${2 * dy}${arc} ${-2 * dx} ${-2 * dy}z`;
}

const orbits = (x: number, y: number, long: number, short: number, count: number) =>
  Array.from({ length: count }, (_, index) => ellipse(x, y, long, short, (180 * index) / count)).join('');

const text = (
  words: string,
  x: number,
  y: number,
  size: number,
  style: Partial<TextShape> = {},
): TextShape => ({
  text: words,
  x,
  y,
  size,
  weight: 400,
  color: INK,
  align: 'left',
  maxWidth: WIDTH,
  ...style,
});

export const certificateDate = longIstDate;

function qrCode(modules: boolean[][]) {
  const quietZone = 4;
  const step = QR.size / (modules.length + 2 * quietZone);
  const at = (start: number, index: number) => round(start + step * (index + quietZone));
  const module = (column: number, row: number) =>
    `M${at(QR.x, column)} ${at(QR.y, row)}H${at(QR.x, column + 1)}V${at(QR.y, row + 1)}H${at(QR.x, column)}z`;
  return modules
    .flatMap((cells, row) => cells.map((dark, column) => (dark ? module(column, row) : '')))
    .join('');
}

const atom = (x: number, y: number): Shape[] => [
  { path: ellipse(x, y, 32, 13.5, -35) + ellipse(x, y, 32, 13.5, 35), stroke: '#ffffff', strokeWidth: 3 },
  { path: ellipse(x, y, 5), fill: '#ffffff' },
];

function panel({ issuer, color = DEEP_RED, icon, publicId, verification }: CertificateContent): Shape[] {
  const middle = PANEL / 2;
  const white = { color: '#ffffff', align: 'center', maxWidth: PANEL - 36 } as const;
  return [
    { path: rectangle(0, 0, PANEL, CERTIFICATE_SIZE.height), fill: color },
    { path: rectangle(PANEL, 0, 4, CERTIFICATE_SIZE.height), fill: GOLD },
    { path: orbits(middle, 282, 84, 30, 18), stroke: GOLD, strokeWidth: 0.5, opacity: 0.55 },
    { path: ellipse(middle, 282, 7), fill: GOLD },
    ...(icon ? [{ picture: icon, x: middle - 34, y: 46, size: 68, radius: 15 }] : atom(middle, 84)),
    text(issuer, middle, 142, 19, { ...white, weight: 700 }),
    { path: rectangle(QR.x, QR.y, QR.size, QR.size), fill: '#ffffff' },
    verification
      ? { path: qrCode(verification.modules), fill: INK }
      : text('SAMPLE', middle, QR.y + 57, 14, { align: 'center', weight: 700, color: MUTED }),
    text('Scan to verify', middle, 528, 10, white),
    text(publicId ?? 'Your certificate id', middle, 546, 10, { ...white, weight: 700 }),
  ];
}

function seal(grade: Grade): Shape[] {
  const [x, y] = [738, 100];
  return [
    { path: orbits(x, y, 52, 40, 12), stroke: GOLD, strokeWidth: 0.7 },
    { path: ellipse(x, y, 38), fill: TEAL },
    { path: ellipse(x, y, 34), stroke: PAPER, strokeWidth: 0.7 },
    text('GRADE', x, y - 11, 8, { color: PAPER, align: 'center', weight: 700 }),
    text(grade, x, y + 17, 27, { color: PAPER, align: 'center', weight: 700 }),
  ];
}

function footer({ issuedAt, signatures }: CertificateContent) {
  const maxWidth = 156;
  const block = (column: number, above: string, below: string, color: string): Shape[] => {
    const x = LEFT + column * 186;
    return [
      text(above, x, 486, 14, { weight: 700, color, maxWidth }),
      { path: rectangle(x, 497, maxWidth, 0.8), fill: GOLD },
      text(below, x, 514, 10, { color: MUTED, maxWidth }),
    ];
  };
  return [
    ...block(0, certificateDate(issuedAt), 'Date of issue', INK),
    ...signatures.flatMap(({ name, title }, index) =>
      block(3 - signatures.length + index, name, title, TEAL),
    ),
  ];
}

const REVOKED: Shape[] = [
  { path: rectangle(LEFT, 396, WIDTH, 48), fill: RED },
  text('REVOKED', LEFT + WIDTH / 2, 430, 28, { color: '#ffffff', align: 'center', weight: 700 }),
];

/** The single design behind the preview, the image and the PDF. Later shapes cover earlier ones. */
export function certificateShapes(content: CertificateContent): Shape[] {
  const { holder, courseName, grade, verification, revoked, color } = content;
  const { width, height } = CERTIFICATE_SIZE;
  return [
    { path: rectangle(0, 0, width, height), fill: PAPER },
    { path: `M${PANEL} 20H${width - 20}V${height - 20}H${PANEL}`, stroke: GOLD, strokeWidth: 0.8 },
    ...panel(content),
    text('Certificate', LEFT, 104, 46, { weight: 700, color: color ?? DEEP_RED }),
    text('OF ACHIEVEMENT', LEFT + 2, 130, 14, { weight: 700, color: MUTED }),
    ...(grade ? seal(grade) : []),
    text('This is to certify that', LEFT, 204, 14, { color: MUTED }),
    text(holder, LEFT, 260, 38, { weight: 700 }),
    { path: rectangle(LEFT, 286, 72, 3), fill: color ?? RED },
    text('has passed the certification test of the course', LEFT, 324, 14, { color: MUTED }),
    text(courseName, LEFT, 364, 26, { weight: 700, color: TEAL }),
    ...footer(content),
    ...(verification ? [text(`Verify at ${verification.url}`, LEFT, 556, 8.5, { color: MUTED })] : []),
    ...(revoked ? REVOKED : []),
  ];
}
