import type { Mark } from './document';

const names = (list: string) => new Set(list.split(' '));

export const MARK_TAGS = new Map<string, Mark>(
  Object.entries({
    strong: 'strong b',
    em: 'em i cite var dfn',
    u: 'u ins mark',
    s: 's del strike',
    code: 'code tt kbd samp',
    sub: 'sub',
    sup: 'sup',
  }).flatMap(([mark, tags]) => tags.split(' ').map((tag) => [tag, mark as Mark] as const)),
);

export const HEADING_TAGS = names('h1 h2 h3 h4 h5 h6');

export const BLOCK_TAGS = names(
  'p div center section article header footer figure figcaption caption dl dt dd pre blockquote ul ol li table tr td th hr h1 h2 h3 h4 h5 h6',
);

/** Scripts, media and form controls. They are dropped together with their content. */
export const UNSUPPORTED_TAGS = names(
  'script iframe object embed applet video audio svg canvas input select textarea button template',
);

/** Elements that a browser does not display. */
export const INVISIBLE_TAGS = names('style head title meta link xml');

const OTHER_TAGS = names(
  'br img a span font small big abbr label nobr wbr thead tbody tfoot colgroup col html body form noscript o:p',
);

const NEVER_CLOSED = names('br hr img wbr col meta link input embed');
const SELDOM_CLOSED = names('p li tr td th dt dd');

const KNOWN = [MARK_TAGS, BLOCK_TAGS, UNSUPPORTED_TAGS, INVISIBLE_TAGS, OTHER_TAGS];

// An attribute needs a value, or "a<b and c>d" would hold a tag.
const ATTRIBUTE = String.raw`\s+(?:[\w:.-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+)|nowrap|noshade|controls|allowfullscreen|async|defer|hidden)`;
const TAG_OR_SIGN = new RegExp(
  String.raw`<!--.*?-->|<!doctype[^<>]*>|<(/?)([a-z][a-z\d:]*)(?:${ATTRIBUTE})*\s*/?>|<`,
  'gis',
);

export interface Tag {
  name: string;
  written: string;
  isEnd: boolean;
}

/** Calls `replace` for each `<`, with the tag that it begins if that is a known HTML tag. */
export function replaceTags(html: string, replace: (written: string, tag?: Tag) => string) {
  const closed = new Set(
    Array.from(html.matchAll(/<\/([a-z][a-z\d:]*)\s*>/gi), ([, name = '']) => name.toLowerCase()),
  );
  return html.replace(TAG_OR_SIGN, (written, slash?: string, given = '') => {
    const name = (given as string).toLowerCase();
    const isWhole = closed.has(name) || NEVER_CLOSED.has(name) || SELDOM_CLOSED.has(name);
    const isTag = written.startsWith('<!') || (isWhole && KNOWN.some((tags) => tags.has(name)));
    return replace(written, isTag ? { name, written, isEnd: !!slash } : undefined);
  });
}
