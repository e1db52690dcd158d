import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import { inPackage } from '#infra/package-root';

const REPOSITORY_PATH = /^(\.ci|bin|docs|functions|infra|scripts|shared|test|web)\/[\w./-]*$/;

const docsFiles = readdirSync(inPackage('docs'), { recursive: true }).map((name) => join('docs', name));
const pages = [...readdirSync(inPackage('.')), ...docsFiles].filter((name) => name.endsWith('.md'));

const parse = (page) => new MarkdownIt().parse(readFileSync(inPackage(page), 'utf8'), {});

const inlineTokens = (page) => parse(page).flatMap(({ children }) => children ?? []);

/** As GitHub makes them from headings. */
const anchorsOf = (page) =>
  parse(page)
    .filter((_, place, tokens) => tokens[place - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );

const linksOf = (page) =>
  inlineTokens(page)
    .map((token) => token.attrGet('href') ?? token.attrGet('src'))
    .filter((target) => target && !URL.canParse(target))
    .map((target) => {
      const [path, anchor] = target.split('#');
      return { target, file: path ? join(dirname(page), path) : page, anchor };
    });

const resolves = ({ file, anchor }) =>
  existsSync(inPackage(file)) && (!anchor || anchorsOf(file).includes(anchor));

it.each(pages)('%s has only links, anchors, pictures and repository paths that exist', (page) => {
  const brokenLinks = linksOf(page).filter((link) => !resolves(link));
  const missingPaths = inlineTokens(page)
    .filter(({ type, content }) => type === 'code_inline' && REPOSITORY_PATH.test(content))
    .map(({ content }) => content)
    .filter((path) => !existsSync(inPackage(path)));
  expect([...brokenLinks.map(({ target }) => target), ...missingPaths]).toEqual([]);
});

it('links to every page and picture under docs from another page', () => {
  const linked = pages.flatMap((page) => linksOf(page).flatMap(({ file }) => (file === page ? [] : file)));
  expect(docsFiles.filter((file) => /\.(md|webp)$/.test(file) && !linked.includes(file))).toEqual([]);
});
