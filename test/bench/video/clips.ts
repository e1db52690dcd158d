import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import sharp from 'sharp';
import { scratchFolder } from '#test/scratch';
import { times } from '../api/academy';
import { seeded } from '../report';

/** A whole number of segments, whether of 6 or of 10 seconds. */
export const CLIP_SECONDS = 30;

const [WIDTH, HEIGHT] = [1280, 720];
const SECONDS_PER_SLIDE = 13;

const ffmpeg = (args, cwd) =>
  promisify(execFile)('ffmpeg', ['-hide_banner', '-nostats', ...args], { cwd, maxBuffer: Infinity });

/** A line of looping pen strokes. */
function handwriting(random, y) {
  const loop = () =>
    random() < 0.2
      ? 'm 24 0'
      : `c ${10 + 25 * random()} ${-55 * random()} ${-20 * random()} ${-55 * random()} ${12 + 8 * random()} 0`;
  return `<path d="M 90 ${y} ${times(58, loop).join(' ')}" fill="none" stroke="#1a3fb0" stroke-width="3"/>`;
}

function slide(number) {
  const random = seeded(number + 1);
  const point = (line) =>
    `<text x="90" y="${180 + 52 * line}" font-size="28">${line + 1}. A counter of ${number + line + 3} flip-flops has ${2 ** (number + line + 3)} states, and divides its clock by as many</text>`;
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" font-family="sans-serif">
    <rect width="100%" height="100%" fill="white"/><rect width="100%" height="110" fill="#134e4a"/>
    <text x="90" y="72" font-size="46" fill="white">Sequential circuits, part ${number + 1}</text>
    ${times(5, point).join('')}${handwriting(random, 520)}${handwriting(random, 630)}</svg>`);
}

/** Typed slides, on each of which two lines are written by hand. White strips slide away to show the writing. */
async function slides(folder) {
  for (let number = 0; number * SECONDS_PER_SLIDE < CLIP_SECONDS; number++)
    await sharp(slide(number)).toFile(join(folder, `${number}.png`));
  const pen = (delay) => `'max(0,mod(t,${SECONDS_PER_SLIDE})-${delay})*220'`;
  return `movie=%d.png,setpts=N*${SECONDS_PER_SLIDE}/TB,tpad=stop=-1:stop_mode=clone,format=yuv420p,fps=30[slide];
    color=white:${WIDTH}x100:r=30,split[one][two];
    [slide][one]overlay=x=${pen(0)}:y=450[half];[half][two]overlay=x=${pen(6)}:y=560`;
}

/** A camera that pans over a detailed scene, with a sensor's grain. */
async function moving(folder) {
  const random = seeded(7);
  const shape = () =>
    `<circle cx="${2 * WIDTH * random()}" cy="${2 * HEIGHT * random()}" r="${6 + 90 * random() ** 3}" fill="hsl(${Math.round(360 * random())},35%,${Math.round(20 + 60 * random())}%)"/>`;
  const scene = `<svg xmlns="http://www.w3.org/2000/svg" width="${2 * WIDTH}" height="${2 * HEIGHT}"><rect width="100%" height="100%" fill="gray"/>${times(5000, shape).join('')}</svg>`;
  await sharp(Buffer.from(scene)).toFile(join(folder, 'scene.png'));
  return `movie=scene.png,format=yuv420p,loop=-1:1,settb=1/30,setpts=N,fps=30,
    crop=${WIDTH}:${HEIGHT}:'640+600*sin(t/5)':'360+300*sin(t/7)',noise=c0s=4:c0f=t`;
}

/** Generates a 720p clip at 30 frames a second, with noise for its sound. Returns its path. */
export async function generateClip(kind) {
  const folder = scratchFolder();
  const picture = await { slides, moving }[kind](folder);
  const graph = `${picture}[v];anoisesrc=c=pink:a=0.2:seed=1,tremolo=f=4:d=0.9[a]`;
  const output = `-map [v] -map [a] -t ${CLIP_SECONDS} -preset ultrafast -crf 12 -ac 2 clip.mp4`;
  await ffmpeg(['-filter_complex', graph, ...output.split(' ')], folder);
  return join(folder, 'clip.mp4');
}

/** Compares a rendition with its clip at the clip's size and frame rate, so a dropped frame counts against it. */
export async function scoresOf(rendition, clip) {
  const graph = `[0:v]setpts=PTS-STARTPTS,fps=30,scale=${WIDTH}:${HEIGHT}[a];[1:v]setpts=PTS-STARTPTS[b];[a][b]ssim`;
  const { stderr } = await ffmpeg(['-i', rendition, '-i', clip, '-lavfi', graph, '-an', '-f', 'null', '-']);
  return { SSIM: Number(/All:([\d.]+)/.exec(stderr)[1]).toFixed(4) };
}
