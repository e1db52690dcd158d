import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { escapeText } from 'entities';
import { writeWebVtt } from '#functions/content/media/read/captions';
import { type Lecture, spokenForm, writtenForm } from './content';

/** espeak-ng writes 16-bit mono at this rate, after a header of 44 bytes. */
const SAMPLE_RATE = 22_050;
const WAV_HEADER_BYTES = 44;

const PAUSE_SECONDS = { sentence: 0.35, slide: 0.7 };

const silence = (seconds: number) => Buffer.alloc(2 * Math.round(seconds * SAMPLE_RATE));

const speak = (sentence: string) =>
  execFileSync('espeak-ng', ['-v', 'en-gb', '-s', '155', '--stdout', spokenForm(sentence)]).subarray(
    WAV_HEADER_BYTES,
  );

/** Synthesizes one sentence at a time, which gives exact timings for the captions and slides. */
function narrate(scripts: string[]) {
  const sound: Buffer[] = [];
  let seconds = 0;
  function add(samples: Buffer) {
    sound.push(samples);
    return (seconds += samples.length / 2 / SAMPLE_RATE);
  }
  const slides = scripts.map((script) => {
    const begins = seconds;
    const cues = script.split(/(?<=[.?]) /).map((sentence) => ({
      start: add(silence(PAUSE_SECONDS.sentence)),
      end: add(speak(sentence)),
      markup: escapeText(writtenForm(sentence)),
      settings: '',
    }));
    return { cues, duration: add(silence(PAUSE_SECONDS.slide)) - begins };
  });
  return { sound: Buffer.concat(sound), slides, seconds };
}

/** Each rendition is one file that its playlist cuts into byte ranges, which keeps the demo quick to load. */
const ENCODING = `-filter_complex [0:v]fps=4,format=yuv420p,split[full][copy];[copy]scale=640:360[half]
  -map [half] -map 1:a -map [full] -map 1:a
  -c:v libx264 -preset slow -tune stillimage -profile:v main -bf 0 -g 24 -sc_threshold 0
  -crf:v:0 35 -crf:v:1 37 -b:v:0 20k -b:v:1 50k -c:a aac -b:a 18k -ar 16000
  -f hls -hls_time 6 -hls_playlist_type vod -hls_segment_type fmp4 -hls_flags single_file -master_pl_name index.m3u8`;

/** Writes the HLS folder `target`, and its captions beside it. `pictures` are the cover and then the slides. */
export function recordLecture({ title, slides }: Lecture, pictures: Buffer[], target: string) {
  const narration = narrate([title, ...slides.map(({ say }) => say)]);
  writeFileSync(`${target}.vtt`, writeWebVtt(narration.slides.flatMap(({ cues }) => cues)));

  const cwd = mkdtempSync(join(tmpdir(), 'academy-demo-'));
  pictures.forEach((picture, at) => writeFileSync(join(cwd, `${at}.png`), picture));
  const showings = narration.slides.map(({ duration }, at) => `file ${at}.png\nduration ${duration}\n`);
  // ffmpeg ignores the duration of the last entry, so the last slide is listed twice.
  writeFileSync(join(cwd, 'slides.txt'), `${showings.join('')}file ${slides.length}.png\n`);
  writeFileSync(join(cwd, 'sound.raw'), narration.sound);
  mkdirSync(target);
  const inputs = `-v error -f concat -i slides.txt -f s16le -ar ${SAMPLE_RATE} -ac 1 -i sound.raw -t ${narration.seconds}`;
  const outputs = [
    '-var_stream_map',
    'v:0,a:0,name:360p v:1,a:1,name:720p',
    '-hls_segment_filename',
    join(target, '%v.m4s'),
    join(target, '%v.m3u8'),
  ];
  execFileSync('ffmpeg', [...`${inputs} ${ENCODING}`.split(/\s+/), ...outputs], { cwd });
  rmSync(cwd, { recursive: true });
  return narration.seconds;
}
