import { expect, it } from 'vitest';
import { renderProse } from './text/prose';
import { readLink, readTelegramLink, readWhatsAppLink } from './typed-link';

const CHAT = 'https://wa.me/919876543210';

it.each([
  [readLink, '/pages/fees#hostel', '/pages/fees#hostel'],
  [readLink, 'www.Example.com/a?b=1', 'https://www.example.com/a?b=1'],
  [readLink, 'youtube.com/@lakshya', 'https://youtube.com/@lakshya'],
  [readLink, 'help@example.com', 'mailto:help@example.com'],
  [readLink, '098765 43210', 'tel:+919876543210'],
  ...['javascript:alert(1)', '//example.com', '/\\example.com', 'fees', 'https://a:b@example.com'].map(
    (typed) => [readLink, typed, undefined],
  ),
  ...['98765 43210', '+91-98765-43210', '919876543210', 'wa.me/9876543210', 'http://wa.me/+919876543210'].map(
    (typed) => [readWhatsAppLink, typed, CHAT],
  ),
  [readWhatsAppLink, `${CHAT}?text=Hi`, `${CHAT}?text=Hi`],
  [readWhatsAppLink, '+44 7700 900123', 'https://wa.me/447700900123'],
  [readWhatsAppLink, 'chat.whatsapp.com/AbC', 'https://chat.whatsapp.com/AbC'],
  ...['98765', 'whatsapp.com', 'https://notwhatsapp.com/a', 't.me/lakshya'].map((typed) => [
    readWhatsAppLink,
    typed,
    undefined,
  ]),
  ...['@lakshya', 'lakshya', 't.me/lakshya'].map((typed) => [
    readTelegramLink,
    typed,
    'https://t.me/lakshya',
  ]),
  [readTelegramLink, 'https://t.me/+AbC', 'https://t.me/+AbC'],
  [readTelegramLink, '98765 43210', 'https://t.me/+919876543210'],
  [readTelegramLink, 'example.com/lakshya', undefined],
])('reads a typed link, and the result as itself: %#', (read, typed, link) => {
  expect(read(typed)).toBe(link);
  expect(read(link ?? typed)).toBe(link);
});

it.each([
  ['<b onclick="x">B.Sc</b>', '<p>&lt;b onclick=&quot;x&quot;&gt;B.Sc&lt;/b&gt;</p>'],
  ['[a](javascript:alert(1))', '<p>[a](javascript:alert(1))</p>'],
  ['[a](/about)', '<p><a href="/about">a</a></p>'],
  ['[a](example.com)', '<p><a href="https://example.com/" target="_blank" rel="noreferrer">a</a></p>'],
  ['# A\n#### B', '<h3>A</h3>\n<h4>B</h4>'],
])('renders the prose %s', (text, html) => expect(renderProse(text, 3).trim()).toBe(html));
