import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { inPackage } from '#infra/package-root';
import { sourcesIn } from '../../web/build/messages/extract';
import { markerOf, nameOf, parse, walk } from '../../web/build/messages/source';

/** Text that looks like a message and is none. */
const NOT_MESSAGES = new Set([
  'Razorpay',
  'Google',
  'Facebook',
  'Twitter',
  'WhatsApp',
  'Telegram',
  'LinkedIn',
  'Instagram',
  'YouTube',
  'Discord',
  'PayPal',
  'Fuel',
  'Isotope Academy',
]);

/** Constants that are selectors, terms for machines, names that are stored, or for staff. */
const ENGLISH_CONSTANTS = new Set([
  'smsText',
  'contactNoticeText',
  'taxLines',
  'FALSE_POSITIVES',
  'CHANGE_SUBJECTS',
  'PUBLISH_DELAY',
  'RENDERED_TAGS',
  'RECORDINGS_CHAPTER',
  'SCHEMA_TERMS',
]);

/** What the student's app imports, and stays in English. */
const NOT_TRANSLATED = [
  'web/src/app/staff/',
  // A certificate, like an invoice, is a document for anyone to check.
  'shared/assessment/certificates/design.ts',
  'shared/assessment/certificates/shapes.ts',
  // Only authors see what is wrong with a formula.
  'shared/text/tex.ts',
  'shared/text/html-tags.ts',
  // The names that addresses are stored by.
  'shared/commerce/orders/states.ts',
];

/** Server code that answers only staff. */
const STAFF_CODE = [
  /\/staff\//,
  /^functions\/(admin|entries|finance|migrations|accounts\/people|teaching\/roster)\//,
  /^functions\/(assessment\/(library|questions)|content\/(authoring|import|media)|commerce\/orders\/(offline|razorpay))\//,
  /^functions\/platform\/(tables\/|file-problems|png|zip|http\/storable)/,
  /\/(catalog\/store|announcements\/audience|answers\/store)\.ts$/,
];

/** An invoice and a certificate are in English, and an operator edits the default pages. */
const DOCUMENTS = /\/(invoices\/wording\.ts|certificates\/offers\.ts|site\/defaults\/)/;

const TECHNICAL_NAMES =
  /^(className|style|d|viewBox|transform|rel|sizes|imageSizes|accept|allow|@type|fontFamily|font|gridColumn|gap|[mp][xytblr]?|bd|bg|flex|points|strokeDasharray|autoComplete|rootMargin|timeZone|authorization|keysused|symbol|tex)$/;

const TECHNICAL_CALLS =
  /^(Error|TypeError|DOMException|RegExp|describe|meta|querySelector(All)?|closest|matches|matchMedia|useMediaQuery|includes|startsWith|endsWith|replace(All)?|split|get|getItem|setProperty|warn|error|info|useHotkeys|hasCode)$/;

/** A capitalised word, an opening article, capitals with a space, or two small words in a row. */
const isProse = (text) =>
  /(^|[\s"(])[A-Z][a-z]+(?![\w/-]*[A-Z/])\b|^An? [a-z]{2}|^[A-Z]{2,} [A-Z]{2,}|(^|\s)[a-z]{2,},? [a-z]{2,}(?![\w(-])/.test(
    text,
  ) && !NOT_MESSAGES.has(text.trim());

const calleeOf = ({ callee }) => nameOf(callee) || nameOf(callee?.property);
const keyNameOf = (node) => nameOf(node.name) || nameOf(node.key) || node.key?.value;

const PASSES_THROUGH =
  /^(ConditionalExpression|LogicalExpression|JSXExpressionContainer|ArrayExpression|ParenthesizedExpression|TSAsExpression)$/;

/** The nearest ancestor that gives a string its purpose, and its child that holds the string. */
function contextOf(node, parents) {
  const at = parents.findIndex(({ type }) => !PASSES_THROUGH.test(type));
  return { owner: parents[at], child: parents[at - 1] ?? node };
}

function isTechnical(node, parents) {
  const { owner, child } = contextOf(node, parents);
  if (/^(TS|Import|Export|SwitchCase|TaggedTemplate)/.test(owner.type) || owner.key === node) return true;
  if (parents.some((each) => each.type === 'VariableDeclarator' && ENGLISH_CONSTANTS.has(nameOf(each.id))))
    return true;
  if (owner.type === 'BinaryExpression' && owner.operator !== '+') return true;
  if (
    /^(Call|New)Expression$/.test(owner.type) &&
    (TECHNICAL_CALLS.test(calleeOf(owner)) || (markerOf(owner) && owner.arguments[0] === child))
  )
    return true;
  if (owner.type === 'AssignmentExpression' && TECHNICAL_NAMES.test(nameOf(owner.left.property))) return true;
  return parents.some(
    (each) =>
      /^(JSXAttribute|Property)$/.test(each.type) &&
      (each === owner || keyNameOf(each) === 'style') &&
      TECHNICAL_NAMES.test(keyNameOf(each)),
  );
}

const SHOWN_PROPS = /^(aria-label|label|title|text|placeholder|alt|what|description|message|yes|submit)$/;

function isShown(node, parents) {
  const { owner } = contextOf(node, parents);
  return (
    /^JSX(Element|Fragment)$/.test(owner.type) ||
    (/^(JSXAttribute|Property)$/.test(owner.type) && SHOWN_PROPS.test(keyNameOf(owner)))
  );
}

const SENT_PROPS = /^(title|body|subject|paragraphs|label|linkLabel|reason)$/;

/** On the server, a student reads errors, notices and mail. */
function isSent(node, parents) {
  const { owner } = contextOf(node, parents);
  if (owner.type === 'Property') return SENT_PROPS.test(keyNameOf(owner));
  if (owner.type === 'VariableDeclarator') return /^(message|reason)$/.test(nameOf(owner.id));
  if (owner.type === 'NewExpression')
    return !/^(\w*Error|NotFound|RegExp)$/.test(calleeOf(owner)) || calleeOf(owner) === 'ApiError';
  return owner.callee?.type === 'Super' || calleeOf(owner).startsWith('notify');
}

const runsLater = ({ type }, at, parents) =>
  /Function|^PropertyDefinition/.test(type) && !/^(map|flatMap|from)$/.test(calleeOf(parents[at + 1]));

const textOf = (node) =>
  node.type === 'TemplateLiteral' ? node.quasis.map(({ value }) => value.cooked).join('0') : node.value;

/** Each place in a file where a student would read English: `{ node, parents, text, why }`. */
export function findUntranslated(file, tree = parse(file)) {
  const found = [];
  const isServer = file.startsWith('functions/');
  walk(tree, (node, parents) => {
    const add = (text, why) => found.push({ node, parents, text: text.replace(/\s+/g, ' ').trim(), why });
    if (['t', 'rich'].includes(markerOf(node)) && !parents.some(runsLater))
      add(String(node.arguments[0].value), 'is translated at import');
    if (markerOf(node) && node.arguments[0]?.type === 'TemplateLiteral')
      add(textOf(node.arguments[0]), 'is no plain string');
    if (!isServer && node.type === 'CallExpression' && calleeOf(node) === 'pluralize')
      add('pluralize', 'is English');
    const text = /^(Literal|TemplateLiteral|JSXText)$/.test(node.type) && textOf(node);
    if (typeof text !== 'string' || !/[A-Za-z]{2}/.test(text) || NOT_MESSAGES.has(text.trim())) return;
    const isUnmarked =
      node.type === 'JSXText' ||
      (!isTechnical(node, parents) &&
        (isServer ? isProse(text) && isSent(node, parents) : isProse(text) || isShown(node, parents)));
    if (isUnmarked) add(text, 'is not marked');
  });
  return found;
}

function importsOf(file, tree) {
  const specifiers = [];
  walk(tree, (node) => {
    if (
      /^(Import|Export)/.test(node.type) &&
      node.source?.value &&
      ![node.importKind, node.exportKind].includes('type')
    )
      specifiers.push(node.source.value);
  });
  return specifiers.flatMap((specifier) => {
    const path = specifier.startsWith('.')
      ? posix.join(posix.dirname(file), specifier)
      : specifier.replace(/^#/, '').replace(/^@\//, 'web/src/');
    return (
      ['.ts', '.tsx', '/index.ts'].map((end) => path + end).find((each) => existsSync(inPackage(each))) ?? []
    );
  });
}

/** By file, the syntax tree of all that the app imports without passing through a staff screen, and of the server code that answers students. */
export function readStudentCode() {
  const trees = new Map();
  function visit(file) {
    if (trees.has(file) || NOT_TRANSLATED.some((path) => file.startsWith(path))) return;
    trees.set(file, parse(file));
    importsOf(file, trees.get(file)).forEach(visit);
  }
  visit('web/src/main.tsx');
  for (const file of sourcesIn('functions'))
    if (![...STAFF_CODE, DOCUMENTS].some((paths) => paths.test(file))) trees.set(file, parse(file));
  return trees;
}
