import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import { notesAsMarkdown } from './markdown';

const lecture = (id, name) => ({ id, name, path: `/${id}` });
const course = {
  name: 'C#',
  chapters: [
    { name: 'Unread', items: [lecture('c', 'Third')] },
    { name: 'Basics', items: [lecture('b', 'First'), lecture('a', 'Second')] },
  ],
};
const note = (lectureId, seconds, text) => ({ id: text, lectureId, seconds, text });

it('follows the order of the course, and keeps the notes of a removed lecture', () => {
  const notes = [
    note('a', 3700, 'late'),
    note('gone', 1, 'kept'),
    note('a', 5, 'early'),
    note('b', 0, 'one\ntwo'),
  ];
  expect(notesAsMarkdown(course, notes, 'https://a.example').split('\n').filter(Boolean)).toEqual([
    '# C\\#: my notes',
    '## Basics',
    '### First',
    '- [0:00](https://a.example/b#t=0) one  ',
    '  two',
    '### Second',
    '- [0:05](https://a.example/a#t=5) early',
    '- [1:01:40](https://a.example/a#t=3700) late',
    '## A lecture that has been removed',
    '- 0:01 kept',
  ]);
});

it('renders any note as the text that it is', () => {
  const parser = new MarkdownIt({ html: true });
  const piece = fc.constantFrom(
    ...'\\`*_[]()<>|~&#-+=!.1a \n'.split(''),
    '<b>',
    '&amp;',
    '---',
    '1. ',
    '    ',
  );
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 12 }), (typed) => {
      const text = `x${typed}x`;
      const html = parser.render(notesAsMarkdown(course, [note('a', 0, text)], ''));
      const lines = text.split('\n').map((line) => parser.utils.escapeHtml(line.trim()));
      expect(html.split('</a> ')[1]).toBe(`${lines.filter(Boolean).join('<br>\n')}</li>\n</ul>\n`);
    }),
    { seed: 1, numRuns: 500 },
  );
});
