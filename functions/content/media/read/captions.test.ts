import { describe, expect, it } from 'vitest';
import { readCaptions, writeWebVtt } from './captions';

const read = (text) => readCaptions(Buffer.from(text));

describe('captions', () => {
  it.each([
    ['SRT', '1\r\n00:00:01,500 --> 00:00:03,000\r\nOne\r\n\r\n2\r\n01:00:00,000 --> 01:00:02,000\r\n42\r\n'],
    ['SRT without empty lines', '1\n0:00:01,5 --> 0:00:03\nOne\n2\n1:00:00-->1:00:02\n42'],
    [
      'SRT with every line spaced',
      '1\n\n00:00:01,500 --> 00:00:03,000\n\nOne\n\n\n\n2\n\n01:00:00,000 --> 01:00:02,000\n\n42',
    ],
    [
      'WebVTT',
      '\uFEFFWEBVTT\n\nintro\n00:01.500 --> 00:03.000 align:end\n<v\u00A0Asha>One\n\nNOTE\nunsaid\n\n01:00:00.000 --> 01:00:02.000\n<i>42</i>',
    ],
  ])('read the same as %s', (_, text) => {
    expect(read(text)).toMatchObject({
      cues: [
        { start: 1.5, end: 3, text: 'One' },
        { start: 3600, end: 3602, text: '42' },
      ],
      problems: [],
    });
  });

  it('are written as WebVTT in which code stays text', () => {
    const { cues } = read(
      '1\n00:00:01,000 --> 00:00:02,000\n{\\an8}<font color="red"><b>Use</b></font> <stdio.h> && x --> 0',
    );
    expect(cues[0].text).toBe('Use <stdio.h> && x --> 0');
    expect(writeWebVtt(cues)).toBe(
      'WEBVTT\n\n00:00:01.000 --> 00:00:02.000\n<b>Use</b> &lt;stdio.h&gt; &amp;&amp; x --&gt; 0\n',
    );
    expect(read(writeWebVtt(cues)).cues).toEqual(cues);
  });

  it.each([
    ['00:05.000 --> 00:04.000', /before it starts/],
    ['00:04.000 --> soon', /"soon" is not a time/],
    ['00:04.000 -> 00:05.000', /Put " --> "/],
  ])('report the line of %s and keep the rest', (timing, cause) => {
    expect(read(`WEBVTT\n\n${timing}\nBad\n\n00:06.000 --> 00:07.000\nGood`)).toMatchObject({
      cues: [{ text: 'Good' }],
      problems: [{ line: 3, message: expect.stringMatching(cause) }],
    });
  });

  it('are not found in prose', () => {
    expect(read('Dear students').problems[0].message).toMatch(/no captions/);
  });
});
