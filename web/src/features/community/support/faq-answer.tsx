import MarkdownIt from 'markdown-it';
import classes from './faq.module.css';

// HTML in it is text, and an address that would run a script is no link.
const markdown = new MarkdownIt({ html: false, breaks: true, linkify: true }).disable([
  'image',
  'heading',
  'lheading',
  'code',
]);

export default function FaqAnswer({ text }: { text: string }) {
  // oxlint-disable-next-line react/no-danger -- the renderer escapes all that the author wrote.
  return <div className={classes.answer} dangerouslySetInnerHTML={{ __html: markdown.render(text) }} />;
}
