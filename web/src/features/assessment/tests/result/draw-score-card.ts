import { t } from '#shared/text/messages';
import { drawAtom, drawIcon } from '@/lib/draw-emblem';
import { formatDate } from '@/lib/format';
import { loadImage } from '@/lib/pictures';
import { site } from '@/lib/site';
import { headlineOf } from './headline';
import type { TestResult } from './outcomes';

const SIZE = 1080;
const MARGIN = 80;
const INNER = SIZE - 2 * MARGIN;
const GAP = 24;

/** A square picture of a result, in the theme's colours. */
export async function drawScoreCard(result: TestResult, student: string) {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw pictures.');
  const style = getComputedStyle(document.body);
  const color = (name: string) => style.getPropertyValue(`--mantine-${name}`);
  const white = color('color-white');
  const primary = color('primary-color-9');

  /** A long text is set smaller, and past that narrower. */
  const write = (text: string, x: number, y: number, size: number, weight: number, room = INNER) => {
    const setSize = (pixels: number) => (context.font = `${weight} ${pixels}px ${style.fontFamily}`);
    setSize(size);
    setSize(size * Math.max(0.5, Math.min(1, room / context.measureText(text).width)));
    context.fillText(text, x, y, room);
  };

  const backdrop = context.createLinearGradient(0, 0, SIZE / 2, 1.5 * SIZE);
  backdrop.addColorStop(0, primary);
  backdrop.addColorStop(1, color('color-dark-9'));
  context.fillStyle = backdrop;
  context.fillRect(0, 0, SIZE, SIZE);

  context.fillStyle = context.strokeStyle = white;
  const { icon, smallIcon = icon } = site.brand;
  if (smallIcon) {
    // Offline, the card is drawn without it.
    const image = await loadImage(smallIcon).catch(() => undefined);
    if (image) drawIcon(context, image, MARGIN - 4, 72, 72);
  } else {
    context.globalAlpha = 0.08;
    drawAtom(context, SIZE - 130, 170, 340);
    context.globalAlpha = 1;
    drawAtom(context, MARGIN + 32, 108, 36);
  }
  write(site.brand.name, MARGIN + 86, 122, 40, 700, INNER - 86);
  write(student, MARGIN, 268, 76, 700);
  write(result.title, MARGIN, 340, 46, 600);
  write(
    result.test.mode === 'practice' ? `${t('Practice')} · ${result.course.name}` : result.course.name,
    MARGIN,
    394,
    32,
    400,
  );
  write(`${formatDate(result.startedAt)} · ${location.host}`, MARGIN, SIZE - 62, 30, 400);

  const figures = headlineOf(result);
  const half = (INNER - GAP) / 2;
  const height = 240;
  for (const [index, { label, value, note }] of figures.entries()) {
    const x = MARGIN + (index % 2) * (half + GAP);
    const y = 450 + Math.floor(index / 2) * (height + GAP);
    const width = index % 2 === 0 && index === figures.length - 1 ? INNER : half;
    context.fillStyle = white;
    context.beginPath();
    context.roundRect(x, y, width, height, 28);
    context.fill();
    context.fillStyle = color('color-gray-7');
    write(label, x + 36, y + 58, 32, 600);
    write(note, x + 36, y + 208, 30, 400);
    context.fillStyle = primary;
    write(value, x + 36, y + 160, 100, 700, width - 72);
  }

  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error('The picture could not be made.');
  return { blob, url: canvas.toDataURL() };
}
