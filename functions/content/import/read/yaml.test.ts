import { describe, expect, it } from 'vitest';
import { MAX_CHAPTERS } from '#shared/content/authoring/limits';
import { readCourseFile } from './course-file';
import { readYaml } from './yaml';

const repeated = (count, write) => Array.from({ length: count }, (_, at) => write(at)).join('');

describe('a course file', () => {
  it('is read with every setting of as many chapters as a course can have', () => {
    const chapter = (at) => `
  - name: Chapter ${at} # a comment
    paid: yes
    position: ${at + 1}
    notes: { file: n.pdf, paid: no, position: 1 }
    slides: { file: s.pdf, paid: no, position: 2 }
    quiz: { file: q.csv, name: Quiz, paid: no, position: 3, questions: 5, minutes: 5, marking: gate }`;
    const { course, problems } = readCourseFile(Buffer.from(`chapters:${repeated(MAX_CHAPTERS, chapter)}`));
    expect(problems).toEqual([]);
    expect(course?.chapters).toHaveLength(MAX_CHAPTERS);
  });

  it('may use an alias', () => {
    expect(readYaml('a: &same { b: 1.10 }\nc: *same').content).toEqual({
      a: { b: '1.10' },
      c: { b: '1.10' },
    });
  });

  it.each([
    ['90,000 keys', repeated(90_000, (at) => `k${at}: 1\n`), /far more settings/],
    ['a thousand keys in one place', repeated(1000, (at) => `k${at}: 1\n`), /far more settings/],
    ['endless brackets', '['.repeat(500_000), /nested too deeply/],
    ['endless lists in lists', '- '.repeat(400_000), /nested too deeply/],
    ['endless aliases', repeated(2000, (at) => `- &a${at} x\n- *a${at}\n`), /over 1000 aliases/],
    ['an alias inside its anchor', 'chapters: &a [*a]', /far more settings/],
    ['aliases of a long list', `- &a [${'x,'.repeat(1000)}]\n${'- *a\n'.repeat(50)}`, /far more settings/],
    ['endless escapes', `a: "${'\\q'.repeat(200_000)}"`, /far more settings/],
    ['a list as a key', '[a]: b', /not valid YAML/],
  ])('with %s is refused', (_, text, cause) => {
    expect(() => readYaml(text)).toThrow(cause);
  });

  it('names the line of a setting that is repeated', () => {
    expect(() => readYaml('name: A\norder: 1\nname: B')).toThrow(
      expect.objectContaining({ line: 3, message: '"name" is set twice. Keep one.' }),
    );
  });
});
