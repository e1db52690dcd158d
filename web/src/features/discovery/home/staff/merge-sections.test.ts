import { expect, it } from 'vitest';
import { mergeSections } from './merge-sections';

const [A, B, C, D] = ['a', 'b', 'c', 'd'].map((id) => ({ id, kind: 'tests', title: id }));
const hidden = (section) => ({ ...section, isHidden: true });
const renamed = (section) => ({ ...section, title: 'New' });
const results = (...names) => ({ id: 'r', kind: 'results', items: names.map((name) => ({ name })) });

it.each([
  ['I move one and they hide one', [A, B], [B, A], [hidden(A), B], [B, hidden(A)]],
  ['they move one and I show one', [hidden(A), B], [A, B], [B, hidden(A)], [B, A]],
  ['we change different fields', [A], [renamed(A)], [hidden(A)], [hidden(renamed(A))]],
  ['we each add one', [A, B], [C, A, B], [A, B, D], [C, A, B, D]],
  ['we each remove one', [A, B, C], [A, B], [B, C], [B]],
  ['they remove what I edited', [A, B], [renamed(A), B], [B], [renamed(A), B]],
  ['we edit one list', [results('x')], [results('x', 'y')], [results('z')], [results('z', 'y')]],
  ['my save had arrived', [results()], [results('x'), A], [results('x'), A], [results('x'), A]],
])("keeps both admins' work when %s", (_, base, mine, theirs, merged) => {
  expect(mergeSections(base, mine, theirs)).toEqual(merged);
});
